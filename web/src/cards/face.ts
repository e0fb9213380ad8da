import indices from "virtual:indices";
import { rankOf, suitOf } from "../game/cards";
import { PIP, pipsOf, placed } from "./pips";

/** The upper corner is the one that shows in a hand, so the lower one is smaller. */
const inBothCorners = (outline: string) => outline + placed(outline, 16, 23, -0.66);

/** The bare paper that keeps a court figure clear of the indices. */
export const CORNERS = inBothCorners("M-44 -64L-21 -64L-21 -22Q-21 -14 -29 -14L-44 -14Z");

const outlines = new Map<string, string>();

/** All that a card shows in its suit's colour, as one SVG path, which draws faster than many shapes. */
export function outlineOf(card: string, index: string): string {
  const key = `${card} ${index}`;
  let outline = outlines.get(key);
  if (outline === undefined) {
    const suit = suitOf(card);
    const corner = placed(indices[index] ?? "", -35, -42, 1) + placed(PIP[suit], -35, -27.5, 0.98);
    outlines.set(key, (outline = inBothCorners(corner) + pipsOf(rankOf(card), suit)));
  }
  return outline;
}
