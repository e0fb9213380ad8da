import indices from "virtual:indices";
import { rankOf, suitOf } from "./cards";
import { PIP, pipsOf, placed } from "./pips";

/** The upper corner is the one that shows in a hand, so the lower one is smaller. */
const inBothCorners = (outline: string) => outline + placed(outline, 16, 23, -0.66);

/** The bare paper that keeps a court figure clear of the indices. */
export const CORNERS = inBothCorners("M-44 -64L-21 -64L-21 -22Q-21 -14 -29 -14L-44 -14Z");

const drawn = new Map<string, string>();

/** All that a card shows in its suit's colour, as one outline: a full table of separate shapes is slow to draw. */
export function inkOf(card: string, index: string): string {
  const key = `${card} ${index}`;
  let ink = drawn.get(key);
  if (ink === undefined) {
    const suit = suitOf(card);
    const corner = placed(indices[index] ?? "", -35, -42, 1) + placed(PIP[suit], -35, -27.5, 0.98);
    drawn.set(key, (ink = inBothCorners(corner) + pipsOf(rankOf(card), suit)));
  }
  return ink;
}
