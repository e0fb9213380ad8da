/** Puts a game's result into words. */
import type { Player } from "../game/states";
import { listOf } from "../i18n/format";
import { nameOf } from "../locales/names";
import { t } from "../locales/result";
import type { GameResult } from "../protocol";

export interface Outcome {
  headline: string;
  /** Names the winner and the durak, or the two teams. */
  sentences: string[];
  /** Whose portraits to show: the player's own side if it won, and otherwise the losers. */
  featured: number[];
}

export function outcomeOf({ losers, places }: GameResult, players: Player[], me: number | null): Outcome {
  const seats = players.map((_, seat) => seat);
  const names = (group: number[]) => listOf(group.map((seat) => nameOf(players[seat])));
  const lost = me !== null && losers.includes(me);
  const teams = players.some(({ team }) => team !== null);
  const first = seats.filter((seat) => places[seat] === 1);
  const winner = !teams && first.length === 1 ? [t("result.winner", { name: names(first) })] : [];

  if (losers.length === 0) {
    const last = seats.filter((seat) => places[seat] === Math.max(...places));
    return { headline: t("result.draw"), sentences: [...winner, t("result.noDurak")], featured: last.slice(0, 5) };
  }
  if (teams) {
    const winners = seats.filter((seat) => !losers.includes(seat));
    return {
      headline: t(me === null ? "result.over" : lost ? "result.teamLost" : "result.teamWon"),
      sentences: [t("result.winningTeam", { names: names(winners) }), t("result.losingTeam", { names: names(losers) })],
      featured: me === null || lost ? losers : winners,
    };
  }
  const won = me !== null && first.length === 1 && first[0] === me;
  return {
    headline: t(me === null ? "result.over" : lost ? "result.lost" : won ? "result.won" : "result.escaped"),
    sentences: [...winner, t("result.durak", { name: names(losers) })],
    featured: won ? first : losers,
  };
}
