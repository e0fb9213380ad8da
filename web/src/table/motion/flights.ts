/** Works out, from two states, which cards travel and where. */
import { parse } from "../../game/moves";
import { boutEnded, cardsOn, catchBetween, movesBetween } from "../../game/states";
import type { GamePosition } from "../../protocol";

/** A seat's number, one of the piles, or the middle of the table. */
export type Anchor = number | "talon" | "discards" | "bout";

export interface Flight {
  /** Null for a card that travels face down. */
  card: string | null;
  /** Left out for a card that was in view, and starts from where it lay. */
  from?: Anchor;
  /** Left out for a card that comes into view, and ends where it now lies. */
  to?: Anchor;
  delay: number;
  /** A shown card is held up at `to`, and then goes back. */
  returns?: boolean;
}

const CLEARING_MS = 260;
const DRAWING_MS = 900;
const EACH_DRAW_MS = 70;

/** Cards leave the talon one after another, and faster when there are many. */
function drawn(draws: { seat: number; card: string | null }[], start: number): Flight[] {
  const gap = Math.min(EACH_DRAW_MS, DRAWING_MS / draws.length);
  return draws.map(({ seat, card }, index) => ({
    card,
    from: "talon",
    to: card ? undefined : seat,
    delay: start + index * gap,
  }));
}

export function deal(game: GamePosition): Flight[] {
  const seats = game.hand_sizes.map((_, index) => ((game.dealer ?? 0) + 1 + index) % game.hand_sizes.length);
  const rounds = Array.from({ length: Math.max(...game.hand_sizes) }, (_, round) =>
    seats
      .filter((seat) => round < (game.hand_sizes[seat] ?? 0))
      .map((seat) => ({ seat, card: (seat === game.seat && game.hand[round]) || null })),
  );
  return drawn(rounds.flat(), 100);
}

const playerOf = (card: string, { last_moves }: GamePosition) =>
  last_moves.findLast(({ move }) => parse(move).cards.includes(card))?.seat;

function showsAndSwaps(before: GamePosition, after: GamePosition): Flight[] {
  return movesBetween(before, after).flatMap(({ seat, move }): Flight[] => {
    const {
      kind,
      cards: [card = null],
    } = parse(move);
    if (kind === "show") return [{ card, from: seat, to: "bout", delay: 0, returns: true }];
    // The player's own cards are in view at both ends of a swap, and such cards move without a flight.
    if (kind !== "swap" || seat === after.seat) return [];
    return [
      { card, from: seat, delay: 0 },
      { card: before.trump_card, to: seat, delay: 0 },
    ];
  });
}

/** A caught card and all later ones go back to those who laid them. The player's own need no flight. */
function takenBack(before: GamePosition, after: GamePosition): Flight[] {
  const call = catchBetween(before, after);
  if (!call?.right) return [];
  const isGone = (card: string) => !cardsOn(after.table).includes(card) && !after.hand.includes(card);
  return cardsOn(before.table)
    .filter(isGone)
    .map((card, index) => {
      const likeliest = before.table.some(([, cover]) => cover === card) ? before.defender : before.attacker;
      return { card, to: card === call.card ? call.laid_by : (playerOf(card, before) ?? likeliest), delay: index * 60 };
    });
}

export function flights(before: GamePosition, after: GamePosition): Flight[] {
  if (before.id !== after.id) return after.last_moves.length === 0 ? deal(after) : [];
  const lay = cardsOn(before.table);
  const lying = cardsOn(after.table);
  const played = lying
    .filter((card) => !lay.includes(card) && !before.hand.includes(card))
    .map((card, index) => ({ card, from: playerOf(card, after) ?? after.attacker, delay: index * 60 }));
  if (!boutEnded(before, after) || !after.last_bout)
    return [...showsAndSwaps(before, after), ...takenBack(before, after), ...played];

  const { taken, defender } = after.last_bout;
  const cleared = lay
    .filter((card) => !lying.includes(card) && !after.hand.includes(card))
    .map((card, index): Flight => ({ card, to: taken ? defender : "discards", delay: index * 20 }));
  const mine = after.hand.filter((card) => !before.hand.includes(card) && !lay.includes(card));
  const seats = after.hand_sizes.map((_, index) => (before.attacker + index) % after.hand_sizes.length);
  const draws = seats.flatMap((seat) => {
    if (seat === after.seat) return mine.map((card): { seat: number; card: string | null } => ({ seat, card }));
    const pickedUp = taken && seat === defender ? lay.length : 0;
    const gained = (after.hand_sizes[seat] ?? 0) - (before.hand_sizes[seat] ?? 0) - pickedUp;
    return Array.from({ length: Math.max(0, gained) }, () => ({ seat, card: null }));
  });
  return [...played, ...cleared, ...drawn(draws.slice(0, before.talon_size - after.talon_size), CLEARING_MS)];
}
