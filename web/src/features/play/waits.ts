/** What the others may do about a player who keeps the table waiting. */
import { secondsLeft } from "../../lib/countdown";
import { leaving as t, table } from "../../locales";
import { nameOf } from "../../locales/names";
import type { Command, Connection } from "../../net/connection.svelte";
import type { GameState, RoomState, Spectator } from "../../protocol";

const COUNTDOWN_FROM = 20;

export interface Waited {
  seat: number;
  name: string;
}

function waited({ state }: Connection, seat: number): Waited {
  return { seat, name: nameOf(state?.room.seats[seat] ?? undefined) };
}

/** With no clock: the other player whom the game waits for, and the seconds until a bot may take over. */
export function idlePlayer(connection: Connection): (Waited & { seconds: number }) | null {
  const { state, receivedAt } = connection;
  const turn = state?.game?.turn ?? null;
  if (!state || turn === null || state.room.seat === null || state.room.seat === turn) return null;
  const seconds = secondsLeft(state.waits?.stand_in_ms, receivedAt);
  return seconds === null ? null : { ...waited(connection, turn), seconds };
}

/** For the host of a private table: each seat that could be given away, with each spectator who could have it. */
export function seatsToGive(connection: Connection): (Waited & { spectator: Spectator })[] {
  const { state, receivedAt } = connection;
  return (state?.room.spectators ?? []).flatMap((spectator) =>
    (state?.waits?.away_ms ?? []).flatMap((ms, seat) =>
      secondsLeft(ms, receivedAt) === 0 ? [{ ...waited(connection, seat), spectator }] : [],
    ),
  );
}

/** What the player can do to get the game going, or to get back into it. */
export function wayOn(
  connection: Connection,
  room: RoomState,
  game: GameState,
): { label: string; command: Command } | null {
  if (game.result || room.seat === null) return null;
  if (typeof game.paused_by === "number") return { label: t("pause.end"), command: { type: "pause", on: false } };
  const idle = idlePlayer(connection);
  if (idle?.seconds === 0 && game.legal_moves.length === 0)
    return { label: t("standIn", { name: idle.name }), command: { type: "stand_in", seat: idle.seat } };
  return room.seats[room.seat]?.stand_in ? { label: table("resume"), command: { type: "resume" } } : null;
}

/** Why the game stands still, where the table itself can't tell. */
export function waitingText(connection: Connection): string | undefined {
  const game = connection.state?.game;
  if (!game || game.result) return;
  if (typeof game.paused_by === "number") return t("pause.by", { name: waited(connection, game.paused_by).name });
  if (game.legal_moves.length > 0) return;
  const [idle, gift] = [idlePlayer(connection), seatsToGive(connection)[0]];
  if (gift) return t("give.possible", { name: gift.name });
  if (idle?.seconds && idle.seconds <= COUNTDOWN_FROM) return t("standIn.soon", { ...idle });
}
