/** Checks a revealed deck against what this browser saved during the game, without trusting the server. */
import { lowestRank, suitOf } from "../../game/cards";
import { OPTIONS, type RevealedDeal } from "../../protocol";
import type { OpenedCut } from "./cut";
import type { SeenDeal } from "./seenDeals";
import { hashed, shuffled } from "./shuffle";

/** Each verdict, and whether it passes, fails, or only proves less than it might. */
export const GRADES = {
  proved: "passed",
  fair: "passed",
  watched: "passed",
  late: "partial",
  unseen: "partial",
  "no-commitment": "partial",
  uncut: "partial",
  "left-out": "partial",
  "one-of-two": "partial",
  "seat-given": "partial",
  "wrong-hash": "failed",
  "wrong-cards": "failed",
  "wrong-shuffle": "failed",
  changed: "failed",
} as const;

export type Verdict = keyof typeof GRADES;

export const hashOf = ({ salt, deck }: RevealedDeal) => hashed([salt, ...deck].join(" "));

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

/** Whether the revealed secret and cuts give the deck and the dealer. `redeal` may be left open where it was not saved. */
function givesTheDeck(deal: RevealedDeal, redeals = [false, true]): boolean {
  const { secret, cuts = [], deck, hand_size: handSize } = deal;
  // With hands that no rules allow, a redeal might never end.
  if (!secret || !OPTIONS.hand_size.some((size) => size === handSize) || cuts.length * handSize > deck.length)
    return false;
  return redeals.some((redeal) => {
    const made = shuffled(secret, cuts, { size: deck.length, handSize, redeal });
    return made.deck.join() === deck.join() && (!deal.dealer_by_lot || made.lot === deal.dealer);
  });
}

function keepsItsSeals({ secret, cuts = [] }: RevealedDeal, { shuffle }: OpenedCut): boolean {
  const opensItsSeal = (value: string, seat: number) => !value || hashed(value) === shuffle.sealed[seat];
  return hashed(secret ?? "") === shuffle.hash && cuts.length === shuffle.sealed.length && cuts.every(opensItsSeal);
}

function keepsItsTerms(deal: RevealedDeal, { shuffle, rules, dealtBy = deal.dealer, changed }: OpenedCut): boolean {
  const dealer = shuffle.dealer === null ? deal.dealer_by_lot : deal.dealer === shuffle.dealer;
  const pack = deal.deck.length === rules.deck && deal.hand_size === rules.hand_size;
  return !changed && Boolean(dealer) && dealtBy === deal.dealer && pack;
}

function verdictOnCuts(deal: RevealedDeal, seen: SeenDeal[], opened: OpenedCut[]): Verdict {
  if (!opened.every((cut) => keepsItsSeals(deal, cut))) return "wrong-shuffle";
  if (!opened.every((cut) => keepsItsTerms(deal, cut))) return "changed";
  if (!opened.every(({ rules }) => givesTheDeck(deal, [rules.redeal === true]))) return "wrong-shuffle";
  // Having seen every value, a server could choose between decks by the ones that it says came too late.
  if (opened.some(({ seat }) => !deal.cuts?.[seat])) return "uncut";
  if (opened.some(({ shuffle }) => shuffle.sealed.some((seal, seat) => seal && !deal.cuts?.[seat]))) return "left-out";
  if (opened.some(({ oneOfTwo }) => oneOfTwo)) return "one-of-two";
  if (opened.some(({ seatGiven }) => seatGiven)) return "seat-given";
  const sawHand = ({ seat }: OpenedCut) => seen.some((saw) => saw.seat === seat && saw.dealt.length > 0);
  return opened.some(sawHand) ? "proved" : "late";
}

/** `seen` holds what each of this browser's tabs saw of this game, and `opened` the cuts that they opened for it. */
export function verdictOn(deal: RevealedDeal, seen: SeenDeal[], opened: OpenedCut[] = []): Verdict {
  const hash = hashOf(deal);
  const commitments = [deal.commitment ?? hash, ...seen.map(({ commitment }) => commitment)];
  if (commitments.some((commitment) => commitment !== hash)) return "wrong-hash";
  if (new Set(deal.deck).size < deal.deck.length || !seen.every((saw) => dealsTheCards(deal, saw)))
    return "wrong-cards";
  if (opened.length > 0) return verdictOnCuts(deal, seen, opened);
  if (deal.secret && !givesTheDeck(deal)) return "wrong-shuffle";
  if (seen.length === 0) return deal.commitment ? "unseen" : "no-commitment";
  const dealtIn = seen.filter(({ dealt }) => dealt.length > 0);
  if (dealtIn.length > 0) return dealtIn.some(({ couldCut }) => couldCut) ? "uncut" : "fair";
  return seen.some(({ bout }) => bout === 1) ? "watched" : "late";
}
