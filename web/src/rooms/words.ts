/** Names and sentences for what the server sends as codes. A code that we have no words for is shown as it is. */

import { playerName, presetName } from "../lib/names";
import { t } from "../locales/rooms";
import type { Options, RoomState, SeatState, Settings } from "../protocol";
import { houseRules, mostSeats, rulesOf } from "./choices";

const words = (key: string, fallback = ""): string => (t.has(key) ? t(key) : fallback);

export const presetNote = (preset: string): string => words(`preset.${preset}.note`);
export const levelName = (level: string): string => words(`level.${level}`, level);
export const levelNote = (level: string): string => words(`level.${level}.note`);
export const optionName = (option: string): string => words(`option.${option}`, option);
export const valueName = (option: string, value: Options[string]): string =>
  words(`option.${option}.${value}`, `${value}`);
export const ruleText = (option: string, value: Options[string]): string => words(`rule.${option}.${value}`);

export const hasTeams = (rules: Options, seats: number): boolean =>
  rules.teams === true && seats >= 4 && seats % 2 === 0;

/** A table in a line, such as "Transfer · 2 house rules · 30 s". */
export function summary(settings: Settings): string {
  const count = houseRules(settings).length;
  const parts = [
    presetName(settings.preset),
    count > 0 && t("houseRules.count", { count }),
    settings.turn_seconds && t("clock.seconds", { seconds: settings.turn_seconds }),
    settings.stake && t("stake.short"),
  ];
  return parts.filter(Boolean).join("\u00a0· ");
}

/** The game, and its bots' level if they share one: "Transfer · Casual". */
export function tableTitle({ settings, seats }: RoomState): string {
  const [level, ...others] = new Set(seats.flatMap((seat) => seat?.bot ?? []));
  const name = presetName(settings.preset);
  return level && others.length === 0 ? `${name} · ${levelName(level)}` : name;
}

/** What this number of seats means: teams, or that the deck has cards for no more. */
export function seatsNote(settings: Settings): string {
  const { seats } = settings;
  const notes = [
    hasTeams(rulesOf(settings), seats) && t("seats.teams", { count: seats / 2 }),
    seats === mostSeats(settings) && seats < 10 && t("seats.most"),
  ];
  return notes.filter(Boolean).join(" ");
}

export const seatName = ({ name, bot }: SeatState): string => playerName(name, bot !== null);
