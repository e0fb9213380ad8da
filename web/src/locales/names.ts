/** What players, bots' levels and presets are called. A code that has no name here is shown as it is. */
import type { GameSeat } from "../protocol";
import { t } from "./rooms";
import { t as rules } from "./rules";

type Named = Pick<GameSeat, "name" | "bot">;

/** A bot's name is translated, and a deleted profile has none. */
export function nameOf(player: Named | undefined): string {
  return player?.bot ? player.name.replace("Elektronik", t("elektronik")) : player?.name || t("anonymous");
}

/** Whoever has no name, in a record or after deleting their profile, goes by their seat. */
export const seatNames = (seats: Named[]) =>
  seats.map((player, seat) => (player.name.trim() ? nameOf(player) : t("player", { number: seat + 1 })));

export const presetName = (preset: string): string => rules.or(`preset.${preset}`, preset);

export const levelName = (level: string): string => t.or(`level.${level}`, level);
