/** Differences between the server's states, and the states that the table shows in between. */
import type { Catch, GamePosition, GameState, Pair, PlayedMove, SeatState } from "../protocol";
import { cardsLaid, parse, type Move } from "./moves";

/** What the table draws: a position, and at a live table what that adds, such as the clock. */
export type BoardState = GamePosition & Partial<GameState>;

/** Who sits in a seat. A replay needs only the name, the bot and the team. */
export type Player = Pick<SeatState, "name" | "bot" | "team"> & Partial<SeatState>;

export const cardsOn = (table: readonly Pair[]) => table.flat().filter((card) => card !== null);

export const isMyTurn = (game: GamePosition) => game.seat !== null && game.turn === game.seat;

/** Whether a bout was cleared away between two states of one game. */
export function boutEnded(before: GamePosition, after: GamePosition): boolean {
  const lastOne = before.result === null && after.result !== null && after.table.length === 0;
  return before.id === after.id && (after.bout > before.bout || lastOne);
}

export function movesBetween(before: GamePosition, after: GamePosition): PlayedMove[] {
  const seen = before.last_moves.at(-1)?.number ?? 0;
  return after.last_moves.filter(({ number }) => number > seen);
}

/** The call that was made between two states, if one was. */
export function catchBetween(before: GamePosition, { id, last_catch }: GamePosition): Catch | null {
  return last_catch && id === before.id && last_catch.number > (before.last_catch?.number ?? 0) ? last_catch : null;
}

/** The game as it will look if the server accepts the player's own move. */
export function applyOptimistic(game: BoardState, move: Move): BoardState {
  const { seat } = game;
  if (seat === null || !move.cards.every((card) => game.hand.includes(card))) return game;
  const laid = cardsLaid(move);
  const [cover = null] = laid;
  const isCover = move.kind === "cover";
  // A defender need not wait for one cover to be confirmed before laying the next.
  const stillOpen = (next: Move) => isCover && next.target && next.target !== move.target && next.cards[0] !== cover;
  return {
    ...game,
    hand: game.hand.filter((card) => !laid.includes(card)),
    hand_sizes: game.hand_sizes.with(seat, game.hand.length - laid.length),
    table: isCover
      ? game.table.map((pair): Pair => (pair[0] === move.target ? [pair[0], cover] : pair))
      : [...game.table, ...laid.map((card): Pair => [card, null])],
    legal_moves: game.legal_moves.filter((text) => stillOpen(parse(text))),
    cheating_moves: move.kind === "catch" ? [] : game.cheating_moves?.filter((text) => text.startsWith("catch")),
    hint: null,
  };
}

/**
 * The moment between two states when a bout had ended but its cards still lay on the table, or null if no bout
 * ended. The server sends the last move and the clearing as one change.
 */
export function endOfBout<Game extends BoardState>(before: Game, after: GamePosition): Game | null {
  const ended = after.last_bout;
  if (!ended || !boutEnded(before, after) || after.bout > before.bout + 1) return null;
  const lying = cardsOn(ended.table);
  const isLate = (card: string) => lying.includes(card) && !cardsOn(before.table).includes(card);
  const moves = movesBetween(before, after);
  const playedBy = (seat: number) =>
    moves.filter((played) => played.seat === seat).flatMap(({ move }) => cardsLaid(parse(move)).filter(isLate));
  const passed = moves.filter(({ move }) => move === "pass").map(({ seat }) => seat);
  return {
    ...before,
    table: ended.table,
    attacker: ended.attacker,
    defender: ended.defender,
    taking: ended.taken,
    hand: before.hand.filter((card) => !lying.includes(card)),
    hand_sizes: before.hand_sizes.map((size, seat) => size - new Set(playedBy(seat)).size),
    passed: [...before.passed, ...passed],
    last_moves: after.last_moves,
    turn: null,
    legal_moves: [],
    cheating_moves: [],
    last_look: false,
    refusals: {},
    clock: null,
    hint: null,
    done: false,
  };
}
