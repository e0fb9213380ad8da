import { t } from "../locales/table";
import type { EmoteName, Emoted, RoomState } from "../protocol";
import { preferences } from "./preferences";

export const FACES: Partial<Record<EmoteName, string>> = {
  smile: "🙂",
  laugh: "😂",
  think: "🤔",
  wow: "😮",
  cry: "😢",
  clap: "👏",
};

const SPEECH_MS = 3500;

export const emoteText = (emote: EmoteName) => FACES[emote] ?? t(`emote.${emote}`);

/** What the players have just said. */
export class Chatter {
  #recent = $state.raw<Emoted[]>([]);
  #heard: number | undefined;

  /** By seat. */
  readonly speech = $derived(Object.fromEntries(this.#recent.map(({ seat, emote }) => [seat, emoteText(emote)])));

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
