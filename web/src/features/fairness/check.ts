/** Checks a revealed deck against what this browser saved during the game, without trusting the server. */
// Browsers offer their own SHA-256 only over HTTPS, and a home network has none.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { lowestRank, suitOf } from "../../game/cards";
import type { RevealedDeal } from "../../protocol";
import type { SeenDeal } from "./seenDeals";

export type Verdict = "fair" | "watched" | "late" | "unseen" | "no-commitment" | "wrong-hash" | "wrong-cards";

export const hashOf = ({ salt, deck }: RevealedDeal) => bytesToHex(sha256(utf8ToBytes([salt, ...deck].join(" "))));

function dealsTheCards({ deck, dealer, hand_size }: RevealedDeal, saw: SeenDeal): boolean {
  const count = saw.players * hand_size;
  const hand = deck.slice(0, count).filter((_, place) => (dealer + 1 + place) % saw.players === saw.seat);
  const talon = [...deck.slice(count + 1), ...deck.slice(count, count + 1)];
  const faceUp = deck[count] ?? deck.at(-1) ?? "";
  const lowestTrump = lowestRank(deck.length) + suitOf(faceUp);
  // Once the lowest trump has been seen under the talon, it and the face-up card may be in each other's place.
  const swapped = saw.swappable === lowestTrump ? [faceUp, lowestTrump] : [];
  const among = (cards: string[], card: string) =>
    (swapped.includes(card) ? swapped : [card]).some((either) => cards.includes(either));
  return (
    among([faceUp], saw.trumpCard ?? "") &&
    saw.dealt.every((card) => among(hand, card)) &&
    saw.drawn.every(
      ([card, from, to]) =>
        among(talon.slice(talon.length - from, talon.length - to), card) ||
        // A swap that was made while this browser was offline looks like a draw.
        (swapped.length > 0 && card === faceUp),
    )
  );
}

/** `seen` holds what each of this browser's tabs saw of this game. */
export function verdictOn(deal: RevealedDeal, seen: SeenDeal[]): Verdict {
  const hash = hashOf(deal);
  const commitments = [deal.commitment ?? hash, ...seen.map(({ commitment }) => commitment)];
  if (commitments.some((commitment) => commitment !== hash)) return "wrong-hash";
  if (new Set(deal.deck).size < deal.deck.length || !seen.every((saw) => dealsTheCards(deal, saw)))
    return "wrong-cards";
  if (seen.length === 0) return deal.commitment ? "unseen" : "no-commitment";
  if (seen.some(({ dealt }) => dealt.length > 0)) return "fair";
  return seen.some(({ bout }) => bout === 1) ? "watched" : "late";
}
