import type { GameState } from "../protocol";
import type { Speech } from "./chatter.svelte";
import type { Player } from "./scene";

/** What it takes to draw any one of the people at the table. */
export interface Company {
  game: GameState;
  players: Player[];
  speech?: Speech;
  clockReadAt: number;
}

export type Role = "attacker" | "defender";
export type Word = "durak" | "out" | "takes" | "passed";
export type Absence = "left" | "standIn" | "away";

export function roleOf(game: GameState, seat: number): Role | null {
  if (game.result) return null;
  return seat === game.defender ? "defender" : seat === game.attacker ? "attacker" : null;
}

export function wordOf(game: GameState, seat: number): Word | null {
  if (game.result?.losers.includes(seat)) return "durak";
  if (game.out.includes(seat)) return "out";
  if (game.result) return null;
  if (game.taking && seat === game.defender) return "takes";
  return game.passed.includes(seat) ? "passed" : null;
}

export function absenceOf(player: Player | undefined): Absence | null {
  return player?.left ? "left" : player?.stand_in ? "standIn" : player?.away ? "away" : null;
}

export function isPartner({ game, players }: Company, seat: number): boolean {
  const team = players[seat]?.team ?? null;
  return team !== null && game.seat !== null && seat !== game.seat && team === players[game.seat]?.team;
}
