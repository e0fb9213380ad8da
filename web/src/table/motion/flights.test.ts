import { expect, test } from "vitest";
import { endOfBout } from "../../game/states";
import type { GamePosition } from "../../protocol";
import { flights } from "./flights";

const state = (fields: Partial<GamePosition>) =>
  ({ id: "g", seat: 0, attacker: 0, defender: 1, passed: [], last_moves: [], result: null, ...fields }) as GamePosition;

const before = state({ bout: 1, hand: ["7C"], hand_sizes: [1, 2, 6], table: [["6S", null]], talon_size: 4 });

function after(taken: boolean, sizes: number[], talon_size: number): GamePosition {
  return state({
    bout: 2,
    hand: ["7C", "AD"],
    hand_sizes: sizes,
    table: [],
    talon_size,
    last_moves: [{ number: 2, seat: 1, move: taken ? "take" : "cover 6S with 8S", by: "bot" }],
    last_bout: { table: [["6S", taken ? null : "8S"]], attacker: 0, defender: 1, taken },
  });
}

const routes = (from: GamePosition | null, to: GamePosition) =>
  from && flights(from, to).map((flight) => `${flight.card ?? "back"} ${flight.from ?? "here"}>${flight.to ?? "here"}`);

test("a bout's last cover flies in first, and then the discard and the refill follow", () => {
  const next = after(false, [2, 2, 6], 2);
  const ending = endOfBout(before, next);
  expect(ending?.hand_sizes).toEqual([1, 1, 6]);
  expect(ending && routes(before, ending)).toEqual(["8S 1>here"]);
  expect(routes(ending, next)).toEqual(["6S here>discards", "8S here>discards", "AD talon>here", "back talon>1"]);
});

test("taken cards fly to the defender, and do not count as drawn", () => {
  const next = after(true, [2, 3, 6], 3);
  expect(routes(endOfBout(before, next), next)).toEqual(["6S here>1", "AD talon>here"]);
});

test("someone who has missed several bouts is shown none of them", () => {
  expect(endOfBout(before, { ...after(false, [2, 2, 6], 2), bout: 4 })).toBeNull();
});

test("a catch sends the false card and all later ones back to those who laid them", () => {
  const played = (number: number, seat: number, move: string) => ({ number, seat, move, by: "player" as const });
  const moves = [played(3, 2, "attack 7D"), played(4, 1, "cover 7D with 9D"), played(5, 0, "attack 9C")];
  const lying = state({
    hand: [],
    table: [
      ["6S", "8S"],
      ["7D", "9D"],
      ["9C", null],
    ],
    last_moves: moves,
  });
  const last_catch = { number: 6, seat: 1, card: "7D", laid_by: 2, right: true };
  const caught = state({ hand: ["9C"], table: [["6S", "8S"]], last_moves: [played(6, 1, "catch 7D")], last_catch });
  expect(flights(lying, caught)).toMatchObject([
    { card: "7D", to: 2 },
    { card: "9D", to: 1 },
  ]);
});
