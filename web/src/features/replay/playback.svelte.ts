import { playedMove, scenesOf, type Scene } from "../../game/scenes";
import type { FalseMove, PlayedMove, Replay } from "../../protocol";

const MOVE_MS = 1100;
const PASS_MS = 450;

/** A replay's position, and the seat that it is seen from. */
export class Playback {
  readonly moves: PlayedMove[];
  /** With cheating, in a game that was finished. */
  readonly falseMoves: FalseMove[];
  readonly #scenes: Scene[];
  #at = $state(0);
  seat = $state(0);
  openHands = $state(false);
  playing = $state(false);

  constructor(replay: Replay) {
    const moverOf = (number: number) =>
      replay.bot_moves?.includes(number) ? "bot" : replay.clock_moves?.includes(number) ? "clock" : "player";
    this.moves = (replay.position.moves ?? []).map(playedMove).map((move) => ({ ...move, by: moverOf(move.number) }));
    this.falseMoves = replay.frames.at(-1)?.result?.false_moves ?? [];
    this.#scenes = scenesOf(replay, this.moves);
    $effect(() => {
      if (!this.playing) return;
      const wait = this.moves[this.played]?.move === "pass" && this.scene.game.turn !== null ? PASS_MS : MOVE_MS;
      const timer = setTimeout(() => {
        this.#at = Math.min(this.#at + 1, this.#scenes.length - 1);
        this.playing = !this.atEnd;
      }, wait);
      return () => clearTimeout(timer);
    });
  }

  get scene(): Scene {
    return this.#scenes[this.#at] as Scene;
  }

  get played(): number {
    return this.scene.played;
  }

  get atStart(): boolean {
    return this.#at === 0;
  }

  get atEnd(): boolean {
    return this.#at === this.#scenes.length - 1;
  }

  /** The position after that many moves. */
  seek(played: number): void {
    this.#go(this.#scenes.findLastIndex((scene) => scene.played <= played));
  }

  step(by: 1 | -1): void {
    this.#go(this.#at + by);
  }

  /** To the start of the next bout, or back to the start of this one. */
  stepBout(by: 1 | -1): void {
    const isStart = ({ game }: Scene, index: number) => game.table.length === 0 && (index - this.#at) * by > 0;
    const found = by > 0 ? this.#scenes.findIndex(isStart) : this.#scenes.findLastIndex(isStart);
    this.#go(found < 0 ? by * Infinity : found);
  }

  togglePlaying(): void {
    if (!this.playing && this.atEnd) this.#at = 0;
    this.playing = !this.playing;
  }

  #go(index: number): void {
    this.playing = false;
    this.#at = Math.max(0, Math.min(index, this.#scenes.length - 1));
  }
}

export function onReplayKey(event: KeyboardEvent, playback: Playback): void {
  const { key, target } = event;
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
  const within = (selector: string) => target instanceof Element && target.closest(selector) !== null;
  if (within("dialog, select, input") || (key === " " && within("button, a, summary"))) return;
  const action = {
    ArrowLeft: () => playback.step(-1),
    ArrowRight: () => playback.step(1),
    ArrowUp: () => playback.stepBout(-1),
    ArrowDown: () => playback.stepBout(1),
    Home: () => playback.seek(0),
    End: () => playback.seek(Infinity),
    " ": () => playback.togglePlaying(),
  }[key];
  if (!action) return;
  event.preventDefault();
  action();
}
