import type { Suit } from "./cards";

/** Each suit's outline, about 20 units across and centred on the origin. */
export const PIP: Record<Suit, string> = {
  C: "M0-10a4.6 4.6 0 0 1 3.3 7.8A4.7 4.7 0 1 1 1.1 4c.1 2.8.9 4.7 2.6 6h-7.4c1.7-1.3 2.5-3.2 2.6-6a4.7 4.7 0 1 1-2.2-6.2A4.6 4.6 0 0 1 0-10Z",
  D: "M0-10.5Q3.4-4.6 8.4 0 3.4 4.6 0 10.5-3.4 4.6-8.4 0-3.4-4.6 0-10.5Z",
  H: "M0 10C-2.4 5.4-9.6 1.4-9.6-4.2c0-6 8-7.2 9.6-.8 1.6-6.4 9.6-5.2 9.6.8C9.6 1.4 2.4 5.4 0 10Z",
  S: "M0-10.4C2.6-5.8 9.2-2.8 9.2 2.2c0 4.8-6 5.8-8.2 2 .1 2.7.9 4.5 2.7 5.8h-7.4C-1.9 8.7-1.1 6.9-1 4.2c-2.2 3.8-8.2 2.8-8.2-2 0-5 6.6-8 9.2-12.6Z",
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

/** The transform of each pip on a card that is centred on the origin. The lower ones hang upside down. */
export function pipsOf(rank: string): string[] {
  if (rank === "A") return ["scale(2.1)"];
  const [sides, middle] = COLUMNS[rank] ?? [[], []];
  const pip = (x: number, y: number) => `translate(${x} ${y}) scale(0.8 ${y > 0 ? -0.8 : 0.8})`;
  return [...sides.flatMap((y) => [pip(-10.5, y), pip(10.5, y)]), ...middle.map((y) => pip(0, y))];
}
