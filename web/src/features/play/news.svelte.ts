import { leaving as t } from "../../locales";
import { nameOf } from "../../locales/names";
import type { GameState, RoomState } from "../../protocol";

const SHOWN_MS = 8000;

export function standingText({ standing, result }: GameState): string | undefined {
  if (!standing?.missed || result) return;
  return standing.idle ? t("standing.idle") : t("standing", { missed: standing.missed });
}

/** What a player is told for a moment: that a seat has changed hands, or where they stand after being away. */
export class News {
  text = $state<string>();
  #noticeSeq: number | undefined;
  #missed = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(room: RoomState, game: GameState) {
    // Somebody who comes back still has to learn that this game earns no XP.
    if (!game.seat_given) this.#noticeSeq = room.notice?.seq;
    this.receive(room, game);
  }

  receive(room: RoomState, game: GameState): void {
    const { notice } = room;
    if (notice?.kind === "seat_given" && notice.seq !== this.#noticeSeq) {
      const name = nameOf(room.seats[notice.seat ?? 0] ?? undefined);
      this.#show(t(room.status === "playing" ? "given.playing" : "given", { name }));
    }
    this.#noticeSeq = notice?.seq;

    if (room.seat === null || room.seats[room.seat]?.stand_in) return;
    const missed = game.standing?.missed ?? 0;
    if (missed > this.#missed) this.#show(standingText(game));
    this.#missed = missed;
  }

  #show(text: string | undefined): void {
    this.text = text;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => (this.text = undefined), SHOWN_MS);
  }
}
