import courts from "virtual:courts";
import { rankOf, suitOf, type Suit } from "../game/cards";
import { language } from "../i18n";
import { stored } from "../lib/stored.svelte";
import { t } from "../locales/cards";

/** How this player likes the cards to look. The Russian indices apply only while the language is Russian. */
export const deck = stored("deck", { fourColours: false, russianIndices: true });

const RUSSIAN_INDICES: Record<string, string> = { J: "В", Q: "Д", K: "К", A: "Т" };
const TWO_COLOURS = { C: "black", D: "red", H: "red", S: "black" };
const FOUR_COLOURS = { C: "green", D: "blue", H: "red", S: "black" };

export function indexOf(card: string): string {
  const rank = rankOf(card);
  return (language() === "ru" && deck.russianIndices && RUSSIAN_INDICES[rank]) || rank;
}

export const colourOf = (suit: Suit) => `var(--suit-${(deck.fourColours ? FOUR_COLOURS : TWO_COLOURS)[suit]})`;

/** Such as "6 of spades". */
export const cardName = (card: string) => t("card", { rank: rankOf(card), suit: suitOf(card) });

const SYMBOLS = { C: "♣", D: "♦", H: "♥", S: "♠" };

/** Such as "6♠". The variation selector keeps a phone from drawing the suit as an emoji. */
export const cardText = (card: string) => `${indexOf(card)}${SYMBOLS[suitOf(card)]}\ufe0e`;

export const suitName = (suit: string) => t("suit", { suit });

const fetched: HTMLImageElement[] = [];

/** Fetches every court figure, so that none is blank when it is first played. */
export function fetchCourts(): void {
  if (fetched.length > 0) return;
  for (const src of Object.values(courts)) fetched.push(Object.assign(new Image(), { fetchPriority: "low", src }));
}
