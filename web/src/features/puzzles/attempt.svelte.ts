import { playedMove, scenesOf, type Scene } from "../../game/scenes";
import { ApiError } from "../../net/http";
import type { GamePosition, PuzzleAnswer } from "../../protocol";
import { tryMoves } from "./api";

const SCENE_MS = 900;

/** A player's moves in a puzzle, with the server's answer to the last one shown a move at a time. */
export class Attempt {
  answer: PuzzleAnswer;
  /** The solver's winning moves so far. */
  moves = $state.raw<string[]>([]);
  /** The scene on show, and those still to come. */
  #scenes = $state.raw<Scene[]>([]);
  readonly #puzzle: number;

  constructor(puzzle: number, first: PuzzleAnswer) {
    this.#puzzle = puzzle;
    this.answer = $state.raw(first);
    this.#show(first, first.moves.length);
    $effect(() => {
      if (this.shown) return;
      const timer = setTimeout(() => (this.#scenes = this.#scenes.slice(1)), SCENE_MS);
      return () => clearTimeout(timer);
    });
  }

  /** Whether the whole answer has been shown. */
  get shown(): boolean {
    return this.#scenes.length === 1;
  }

  get hands(): string[][] {
    return (this.#scenes[0] as Scene).hands;
  }

  get game(): GamePosition {
    const { game } = this.#scenes[0] as Scene;
    const hand = this.hands[game.seat ?? 0] ?? [];
    return this.shown ? { ...game, hand } : { ...game, hand, legal_moves: [], refusals: {}, hint: null };
  }

  /** Answers with the code of a refusal, or with null. */
  async play(move: string): Promise<string | null> {
    try {
      const moves = [...this.moves, move];
      const answer = await tryMoves(this.#puzzle, { moves });
      if (answer.verdict === "winning") this.moves = moves;
      this.#show(answer, answer.shown_from);
      return null;
    } catch (error) {
      if (error instanceof ApiError) return error.code;
      throw error;
    }
  }

  /** Goes back to before the wrong move, if there was one. */
  async resume(hint = false): Promise<void> {
    const answer = await tryMoves(this.#puzzle, { moves: this.moves, hint });
    this.#show(answer, answer.moves.length);
  }

  #show(answer: PuzzleAnswer, from: number): void {
    this.answer = answer;
    const scenes = scenesOf({ opening: answer.game, frames: answer.frames }, answer.moves.map(playedMove));
    const justPlayed = from < answer.moves.length || answer.verdict !== "winning";
    this.#scenes = justPlayed ? scenes.filter((scene) => scene.played >= from) : scenes.slice(-1);
  }
}
