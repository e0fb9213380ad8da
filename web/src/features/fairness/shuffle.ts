/** The shuffle that a server's secret and the players' cuts give, as `durak.fairness` makes it. */
// Browsers offer their own SHA-256 only over HTTPS, and a home network has none.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { deckOf, suitOf, SUITS } from "../../game/cards";

export const hashed = (text: string) => bytesToHex(sha256(utf8ToBytes(text)));

export interface Pack {
  size: number;
  handSize: number;
  redeal: boolean;
}

function byHash<Item>(items: Item[], prefix: string): Item[] {
  const hashes = new Map(items.map((item) => [hashed(`${prefix} ${item}`), item]));
  return [...hashes].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, item]) => item);
}

function needsRedeal(hand: string[]): boolean {
  const count = (suit: string) => hand.filter((card) => suitOf(card) === suit).length;
  return [0, hand.length].includes(count("D") + count("H")) || SUITS.some((suit) => count(suit) >= 5);
}

/** `cuts` has a value for each seat, or "" for none. `lot` is the seat that deals if the dealer is drawn by lot. */
export function shuffled(
  secret: string,
  cuts: string[],
  { size, handSize, redeal }: Pack,
): { deck: string[]; lot: number } {
  const seed = [secret, ...cuts.flatMap((value, seat) => (value ? [`${seat}:${value}`] : []))].join(" ");
  const seats = [...cuts.keys()];
  const [lot = 0] = byHash(seats, `${seed} dealer`);
  for (let attempt = 0; ; attempt++) {
    const deck = byHash(deckOf(size), `${seed} ${attempt}`);
    const dealt = deck.slice(0, seats.length * handSize);
    const hands = seats.map((first) => dealt.filter((_, place) => place % seats.length === first));
    if (!redeal || !hands.some(needsRedeal)) return { deck, lot };
  }
}
