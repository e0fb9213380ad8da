import type { Emoted, RoomState } from "../../protocol";
import { preferences } from "../../settings/preferences";
import type { SeatEmotes } from "../../table/seats/emotes";

const SHOWN_MS = 3500;

/** The emotes of the last few seconds. */
export class RecentEmotes {
  #recent = $state.raw<Emoted[]>([]);
  #lastSeq: number | undefined;

  readonly emotes: SeatEmotes = $derived(Object.fromEntries(this.#recent.map(({ seat, emote }) => [seat, emote])));

  constructor(room: RoomState) {
    this.#lastSeq = room.emote?.seq;
  }

  receive({ emote, seat }: RoomState): void {
    if (!emote || emote.seq === this.#lastSeq) return;
    this.#lastSeq = emote.seq;
    if (!preferences.emotes && emote.seat !== seat) return;
    this.#recent = [...this.#recent, emote];
    setTimeout(() => (this.#recent = this.#recent.filter((other) => other !== emote)), SHOWN_MS);
  }
}
