import type { EmoteName, Emoted, RoomState } from "../protocol";
import { preferences } from "./preferences";

/** What each seat is saying. */
export type Speech = Record<number, EmoteName>;

const PICTURES = import.meta.glob<string>("./faces/*.svg", { eager: true, import: "default" });
const SPEECH_MS = 3500;

export const pictureOf = (emote: EmoteName): string | undefined => PICTURES[`./faces/${emote}.svg`];

/** What the players have just said. */
export class Chatter {
  #recent = $state.raw<Emoted[]>([]);
  #heard: number | undefined;

  readonly speech: Speech = $derived(Object.fromEntries(this.#recent.map(({ seat, emote }) => [seat, emote])));

  constructor(room: RoomState) {
    this.#heard = room.emote?.seq;
  }

  hear({ emote, seat }: RoomState): void {
    if (!emote || emote.seq === this.#heard) return;
    this.#heard = emote.seq;
    if (!preferences.emotes && emote.seat !== seat) return;
    this.#recent = [...this.#recent, emote];
    setTimeout(() => (this.#recent = this.#recent.filter((other) => other !== emote)), SPEECH_MS);
  }
}
