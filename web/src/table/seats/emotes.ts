import type { EmoteName } from "../../protocol";

/** The emote that each seat is showing. */
export type SeatEmotes = Record<number, EmoteName>;

const PICTURES = import.meta.glob<string>("./faces/*.svg", { eager: true, import: "default" });

export const pictureOf = (emote: EmoteName): string | undefined => PICTURES[`./faces/${emote}.svg`];
