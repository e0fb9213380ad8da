/** A position as the player enters it. They are seat 0, and lists by seat leave that place unused. */
import { deckOf, rankOf, suitOf } from "../../game/cards";
import { rulesOf } from "../../game/options";
import type { KnownPosition, Options, Pair } from "../../protocol";

export interface Position {
  preset: string;
  options: Options;
  /** By seat. */
  sizes: number[];
  /** Null until the player sets it. Use `talonSize`. */
  talon: number | null;
  attacker: number;
  /** The face-up card, or only its suit, or nothing yet. */
  trump: string;
  hand: string[];
  table: Pair[];
  taking: boolean;
  passed: number[];
  /** The trumps that were shown in this bout, to transfer. They may be in any place. */
  shown: string[];
  /** By seat. */
  known: string[][];
  discards: string[];
}

/** Where a tapped card goes. A number is the seat that is known to hold it. */
export type Place = "trump" | "hand" | "table" | "discards" | number;

export const deckSize = (position: Position): number => Number(rulesOf(position).deck);

export const otherSeats = ({ sizes }: Position): number[] => [...sizes.keys()].slice(1);

export function cardsIn(position: Position, place: Place): string[] {
  if (typeof place === "number") return position.known[place] ?? [];
  if (place === "trump") return talonSize(position) > 0 && position.trump.length > 1 ? [position.trump] : [];
  return place === "table" ? position.table.flat().filter((card) => card !== null) : position[place];
}

export function placeOf(position: Position, card: string): Place | undefined {
  const places: Place[] = ["trump", "hand", "table", "discards", ...otherSeats(position)];
  return places.find((place) => cardsIn(position, place).includes(card));
}

/** How many cards are neither on the table nor in the others' hands. */
function elsewhere(position: Position): number {
  const held = otherSeats(position).reduce((sum, seat) => sum + (position.sizes[seat] ?? 0), 0);
  return deckSize(position) - held - cardsIn(position, "table").length;
}

/** Until the player sets it, the talon has all that is left over. A hand that is still being entered counts as full. */
export function talonSize(position: Position): number {
  const drawn = Number(rulesOf(position).hand_size) - cardsIn(position, "table").length;
  const own = Math.max(position.hand.length, drawn);
  return position.talon ?? Math.max(elsewhere(position) - own - position.discards.length, 0);
}

/** Whatever is not in a hand, in the talon or on the table. */
export const discarded = (position: Position): number =>
  elsewhere(position) - position.hand.length - talonSize(position);

/** The trumps that could have been shown: those of a rank that the bout may have been led with. */
export function showable(position: Position): string[] {
  const { transfer, show_trump, lead } = rulesOf(position);
  const led = transfer && show_trump && position.trump ? position.table.slice(0, lead === "sets" ? undefined : 1) : [];
  return [...new Set(led.map(([attack]) => rankOf(attack) + suitOf(position.trump)))];
}

export const shownTrumps = (position: Position): string[] =>
  showable(position).filter((card) => position.shown.includes(card));

/** An attack card takes its cover with it. */
function remove(position: Position, card: string): void {
  const without = (cards: string[]) => cards.filter((other) => other !== card);
  if (position.trump === card) position.trump = suitOf(card);
  position.hand = without(position.hand);
  position.discards = without(position.discards);
  position.known = position.known.map(without);
  position.table = position.table
    .filter(([attack]) => attack !== card)
    .map(([attack, cover]) => [attack, cover === card ? null : cover]);
  if (position.table.every(([, cover]) => cover)) position.taking = false;
  if (position.table.length === 0) position.passed = [];
}

/** Moves the card to that place, or takes it out if it is there. On the table, it may cover the last open card. */
export function toggle(position: Position, card: string, place: Place, covering = false): void {
  const wasThere = placeOf(position, card) === place;
  remove(position, card);
  if (wasThere) return;
  const open = position.table.filter(([, cover]) => !cover).at(-1);
  if (place === "trump") position.trump = card;
  else if (place !== "table") cardsIn(position, place).push(card);
  else if (covering && open) open[1] = card;
  else position.table.push([card, null]);
}

/** Drops the seats and the cards that another game has no place for, and seats any new players. */
export function fit(position: Position, seats: number): void {
  const deck = deckOf(deckSize(position));
  for (const card of deckOf(52)) if (!deck.includes(card)) remove(position, card);
  const size = Number(rulesOf(position).hand_size);
  position.sizes = Array.from({ length: seats }, (_, seat) => position.sizes[seat] ?? size);
  position.known = position.sizes.map((_, seat) => position.known[seat] ?? []);
  position.passed = position.passed.filter((seat) => seat < seats);
  position.attacker = Math.min(position.attacker, seats - 1);
  position.talon &&= Math.min(position.talon, deck.length);
}

export function requestFor(position: Position): KnownPosition {
  const { preset, options, attacker, table, taking, passed } = position;
  return {
    ...{ preset, options, attacker, table, taking, passed },
    hand: position.hand.join(" "),
    trump: suitOf(position.trump),
    trump_card: cardsIn(position, "trump")[0],
    hand_sizes: [position.hand.length, ...position.sizes.slice(1)],
    talon_size: talonSize(position),
    shown: shownTrumps(position).join(" "),
    known: position.known.map((cards) => cards.join(" ")),
    discards: position.discards.join(" "),
  };
}
