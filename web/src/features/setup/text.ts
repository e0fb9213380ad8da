/** Names and sentences for what the server sends as codes. A code that we have no words for is shown as it is. */

import { hasTeams, rulesOf } from "../../game/options";
import { leaving, presets, rooms as t } from "../../locales";
import { presetName, levelName } from "../../locales/names";
import type { RoomState, Settings } from "../../protocol";
import { houseRules, mostSeats, named } from "./choices";
import { savedAs } from "./savedRules";

type Game = Pick<Settings, "preset" | "options" | "seats">;

export const presetNote = (preset: string): string => presets.or(`preset.${preset}.note`, "");
export const levelNote = (level: string): string => t.or(`level.${level}.note`, "");

/** It wraps neither before a dot nor after a number. */
export const line = (...parts: unknown[]): string =>
  parts.filter(Boolean).join("\u00a0· ").replace(/(\d) /g, "$1\u00a0");

/** The player's own name for these rules, or else such as "Transfer · 24 cards · 2 house rules". */
export function gameName(settings: Game): string {
  const game = named(settings);
  const changed = houseRules(game);
  const count = changed.filter((option) => option !== "deck" && option !== "cheating").length;
  const cards = changed.includes("deck") && presets("cards", { count: Number(rulesOf(game).deck) });
  const own = savedAs(settings) ?? savedAs(game);
  const cheating = changed.includes("cheating") && presets("cheating");
  const rest = count > 0 && presets("houseRules.count", { count });
  return own?.name ?? line(presetName(game.preset), cards, cheating, rest);
}

/** "3 players", or "2 against 2". */
export const seatsName = (game: Game): string =>
  hasTeams(rulesOf(game), game.seats)
    ? t("seats.versus", { count: game.seats / 2 })
    : t("players.count", { count: game.seats });

/** A table in a line, such as "Transfer · 2 house rules · 30 s". */
export const summary = (settings: Settings): string =>
  line(
    gameName(settings),
    settings.turn_seconds && t("clock.seconds", { seconds: settings.turn_seconds }),
    settings.stake && t("stake.short"),
    !settings.private && !settings.turn_seconds && leaving("unrated"),
  );

/** The game's short name, and its bots' level if they share one: "Transfer · Casual". */
export function tableTitle({ settings, seats }: RoomState): string {
  const [level, ...others] = new Set(seats.flatMap((seat) => seat?.bot ?? []));
  const name = savedAs(settings)?.name ?? presetName(named(settings).preset);
  return level && others.length === 0 ? `${name} · ${levelName(level)}` : name;
}

/** What this number of seats means: teams, or that the deck has cards for no more. */
export function seatsNote(settings: Game): string {
  const { seats } = settings;
  const notes = [
    hasTeams(rulesOf(settings), seats) && t("seats.teams", { count: seats / 2 }),
    seats === mostSeats(settings) && seats < 10 && t("seats.most"),
  ];
  return notes.filter(Boolean).join(" ");
}
