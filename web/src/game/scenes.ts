/** Turns the frames of a game that is laid open into states for the table. */
import type { GamePosition, PlayedMove, Replay } from "../protocol";
import { cardsOn, endOfBout } from "./states";

export interface Scene {
  /** How many moves have been made. */
  played: number;
  game: GamePosition;
  hands: string[][];
}

export function playedMove(line: string, index: number): PlayedMove {
  return { number: index + 1, seat: parseInt(line), move: line.slice(line.indexOf(" ") + 1), by: "player" };
}

/** One scene for each move, and one more where a bout's last card would be cleared away unseen. */
export function scenesOf({ opening, frames }: Pick<Replay, "opening" | "frames">, moves: PlayedMove[]): Scene[] {
  const scenes: Scene[] = [];
  for (const [played, { hands, ...frame }] of frames.entries()) {
    const hand_sizes = hands.map((hand) => hand.length);
    const game = { ...opening, ...frame, hand_sizes, last_moves: moves.slice(Math.max(0, played - 1), played) };
    const before = scenes.at(-1);
    const ending = before && endOfBout(before.game, game);
    const lying = cardsOn(ending?.table ?? []);
    if (ending && lying.length > cardsOn(before.game.table).length) {
      const left = before.hands.map((hand) => hand.filter((card) => !lying.includes(card)));
      scenes.push({ played, game: ending, hands: left });
    }
    scenes.push({ played, game, hands });
  }
  return scenes;
}
