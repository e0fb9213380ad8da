/** Reads the server's move text. What is legal is never worked out here: the server lists it. */
import { suitOf } from "./cards";

export type Kind = "attack" | "cover" | "transfer" | "show" | "swap" | "take" | "pass" | "catch";

export interface Move {
  text: string;
  kind: Kind;
  /** The cards of the hand that it uses. */
  cards: string[];
  /** The attack card that a cover goes on, or the card that a catch calls false. */
  target?: string;
}

export function parse(text: string): Move {
  const [kind, ...words] = text.split(" ") as [Kind, ...string[]];
  if (kind === "cover" || kind === "catch") return { text, kind, target: words[0], cards: words.slice(2) };
  return { text, kind, cards: words };
}

/** The cards that a move lays on the table. A shown card stays in the hand, and a swapped one goes under the talon. */
export const cardsLaid = ({ kind, cards }: Move) => (kind === "show" || kind === "swap" ? [] : cards);

export const holds = (move: Move, cards: readonly string[]) => cards.every((card) => move.cards.includes(card));

/** The moves that play exactly these cards. A cover in the card's own suit comes first, as the likeliest wish. */
export function usesOf(cards: readonly string[], moves: readonly Move[]): Move[] {
  const followsSuit = ({ target = "", cards: [card = ""] }: Move) => Number(suitOf(target) === suitOf(card));
  return moves
    .filter((move) => cards.length > 0 && move.cards.length === cards.length && holds(move, cards))
    .sort((a, b) => followsSuit(b) - followsSuit(a));
}
