import { parse, type Move } from "../../game/moves";
import type { BoardState, Player } from "../../game/states";
import type { SeatEmotes } from "./emotes";

/** What every seat needs in order to draw itself. */
export interface SeatContext {
  game: BoardState;
  players: Player[];
  emotes?: SeatEmotes;
  clockReadAt: number;
  onseat?: (seat: number) => void;
}

export type Role = "attacker" | "defender";
export type Status = "durak" | "out" | "takes" | "passed" | "mistaken";
export type Absence = "left" | "standIn" | "away";

export function roleOf(game: BoardState, seat: number): Role | null {
  if (game.result) return null;
  return seat === game.defender ? "defender" : seat === game.attacker ? "attacker" : null;
}

export function statusOf(game: BoardState, seat: number): Status | null {
  if (game.result?.losers.includes(seat)) return "durak";
  if (game.result?.left?.includes(seat)) return null;
  if (game.out.includes(seat)) return "out";
  if (game.result) return null;
  if (game.taking && seat === game.defender) return "takes";
  if (game.passed.includes(seat) || (game.passed_ahead && seat === game.seat)) return "passed";
  return game.mistaken?.includes(seat) ? "mistaken" : null;
}

/** A show or a swap leaves nothing on the table, so the portrait tells of it for the next two moves. */
export function recentShowOrSwap({ last_moves, result }: BoardState, seat: number): Move | undefined {
  const moves = result ? [] : last_moves.slice(-3).filter((played) => played.seat === seat);
  return moves.map(({ move }) => parse(move)).findLast(({ kind }) => kind === "show" || kind === "swap");
}

export function absenceOf(player: Player | undefined): Absence | null {
  return player?.left ? "left" : player?.stand_in ? "standIn" : player?.away ? "away" : null;
}

export function isPartner({ game, players }: SeatContext, seat: number): boolean {
  const team = players[seat]?.team ?? null;
  return team !== null && game.seat !== null && seat !== game.seat && team === players[game.seat]?.team;
}
