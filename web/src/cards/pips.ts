import type { Suit } from "../game/cards";

/** Each suit's outline, about 20 units across and centred on the origin. */
export const PIP: Record<Suit, string> = {
  C: "M0 -10C1.8 -10 3.5 -8.9 4.2 -7.2C5 -5.5 4.6 -3.5 3.3 -2.2C5 -3 7.1 -2.8 8.5 -1.5C9.9 -0.2 10.4 1.8 9.8 3.6C9.2 5.4 7.5 6.6 5.6 6.7C3.7 6.8 1.9 5.7 1.1 4C1.2 6.8 2 8.7 3.7 10L-3.7 10C-2 8.7 -1.2 6.8 -1.1 4C-1.9 5.7 -3.7 6.8 -5.6 6.7C-7.5 6.6 -9.2 5.4 -9.8 3.6C-10.4 1.8 -9.9 -0.2 -8.5 -1.5C-7.1 -2.8 -5 -3 -3.3 -2.2C-4.6 -3.5 -5 -5.5 -4.2 -7.2C-3.5 -8.9 -1.8 -10 0 -10Z",
  D: "M0 -10.5Q3.4 -4.6 8.4 0Q3.4 4.6 0 10.5Q-3.4 4.6 -8.4 0Q-3.4 -4.6 0 -10.5Z",
  H: "M0 10C-2.4 5.4 -9.6 1.4 -9.6 -4.2C-9.6 -10.2 -1.6 -11.4 0 -5C1.6 -11.4 9.6 -10.2 9.6 -4.2C9.6 1.4 2.4 5.4 0 10Z",
  S: "M0 -10.4C2.6 -5.8 9.2 -2.8 9.2 2.2C9.2 7 3.2 8 1 4.2C1.1 6.9 1.9 8.7 3.7 10L-3.7 10C-1.9 8.7 -1.1 6.9 -1 4.2C-3.2 8 -9.2 7 -9.2 2.2C-9.2 -2.8 -2.6 -5.8 0 -10.4Z",
};

/** For each rank, the heights of the pips in the two side columns and in the middle one. The centre is 0. */
const COLUMNS: Record<string, [sides: number[], middle: number[]]> = {
  2: [[], [-42, 42]],
  3: [[], [-42, 0, 42]],
  4: [[-42, 42], []],
  5: [[-42, 42], [0]],
  6: [[-42, 0, 42], []],
  7: [[-42, 0, 42], [-21]],
  8: [
    [-42, 0, 42],
    [-21, 21],
  ],
  9: [[-48, -16, 16, 48], [0]],
  10: [
    [-48, -16, 16, 48],
    [-32, 32],
  ],
};

/** Scales an outline and then moves it. Its commands must be absolute, and take only pairs of coordinates. */
export function placed(outline: string, x: number, y: number, across: number, down = across): string {
  return outline.replace(
    /(-?[\d.]+) (-?[\d.]+)/g,
    (_, left, top) => `${(x + left * across).toFixed(2)} ${(y + top * down).toFixed(2)}`,
  );
}

/** The outline of all the pips on a card that is centred on the origin. The lower ones hang upside down. */
export function pipsOf(rank: string, suit: Suit): string {
  if (rank === "A") return placed(PIP[suit], 0, 0, 2.1);
  const [sides, middle] = COLUMNS[rank] ?? [[], []];
  const pip = (x: number, y: number) => placed(PIP[suit], x, y, 0.8, y > 0 ? -0.8 : 0.8);
  return [...sides.flatMap((y) => [pip(-10.5, y), pip(10.5, y)]), ...middle.map((y) => pip(0, y))].join("");
}
