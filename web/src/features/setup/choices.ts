import { differences, presetRules, rulesOf } from "../../game/options";
import { stored } from "../../lib/stored.svelte";
import { DEFAULT_LEVEL, SEAT_LIMITS, USUAL_PLAYERS, type Options, type Settings } from "../../protocol";

export type Choice = Required<Settings>;
export type GameRules = Pick<Choice, "preset" | "options">;

const table: Choice = { preset: "transfer", options: {}, seats: 2, private: true, turn_seconds: 30, stake: false };

/** What the player chose last time. */
export const choices = stored("choices", {
  level: DEFAULT_LEVEL as string,
  quick: { preset: "", options: {} } as GameRules,
  practice: { ...table, options: {}, turn_seconds: null } as Choice,
  hosted: table,
});

// Earlier releases kept Quick Play's game only as the practice table's.
choices.quick.preset ||= choices.practice.preset;

/** The options that make a table play differently from its preset. */
export const houseRules = (settings: Settings): string[] =>
  differences(rulesOf(settings), presetRules(settings.preset), settings.seats);

export function mostSeats(settings: Pick<Settings, "preset" | "options">): number {
  const { deck, hand_size } = rulesOf(settings);
  return SEAT_LIMITS.find((limit) => limit.deck === deck && limit.hand_size === hand_size)?.seats ?? 2;
}

const usualSeats = (preset: string): number => (USUAL_PLAYERS as Record<string, number>)[preset] ?? 2;

/** Another game replaces the house rules, and brings its usual number of players unless the player has set one. */
export function chooseGame(choice: Choice, { preset, options }: GameRules, fewestSeats = 2): void {
  const seats = choice.seats === usualSeats(choice.preset) ? usualSeats(preset) : choice.seats;
  Object.assign(choice, { preset, options: { ...options } });
  choice.seats = Math.min(Math.max(seats, fewestSeats), mostSeats(choice));
}

export function chooseOptions(choice: Choice, options: Options): void {
  const usual = presetRules(choice.preset);
  choice.options = Object.fromEntries(Object.entries(options).filter(([name, value]) => value !== usual[name]));
  choice.seats = Math.min(choice.seats, mostSeats(choice));
}
