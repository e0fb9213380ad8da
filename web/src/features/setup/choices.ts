import { stored } from "../../lib/stored.svelte";
import { DEFAULT_LEVEL, PRESETS, SEAT_LIMITS, USUAL_PLAYERS, type Options, type Settings } from "../../protocol";

export type Choice = Required<Settings>;

const table: Choice = { preset: "transfer", options: {}, seats: 2, private: true, turn_seconds: 30, stake: false };

/** What the player chose last time. Quick Play shares its preset with the practice table. */
export const choices = stored("choices", {
  level: DEFAULT_LEVEL as string,
  practice: { ...table, options: {}, turn_seconds: null } as Choice,
  hosted: table,
});

export const presetRules = (preset: string): Options => (PRESETS as Record<string, Options>)[preset] ?? {};

export const rulesOf = ({ preset, options }: Settings): Options => ({ ...presetRules(preset), ...options });

/** The options that differ from the preset. */
export function houseRules(settings: Settings): string[] {
  const preset = presetRules(settings.preset);
  return Object.entries(settings.options ?? {}).flatMap(([name, value]) => (value === preset[name] ? [] : [name]));
}

export function mostSeats(settings: Settings): number {
  const { deck, hand_size } = rulesOf(settings);
  return SEAT_LIMITS.find((limit) => limit.deck === deck && limit.hand_size === hand_size)?.seats ?? 2;
}

const usualSeats = (preset: string): number => (USUAL_PLAYERS as Record<string, number>)[preset] ?? 2;

/** A new preset drops the house rules, and brings its usual number of players unless the player has set one. */
export function choosePreset(choice: Choice, preset: string, fewestSeats = 2): void {
  const seats = choice.seats === usualSeats(choice.preset) ? usualSeats(preset) : choice.seats;
  Object.assign(choice, { preset, options: {} });
  choice.seats = Math.min(Math.max(seats, fewestSeats), mostSeats(choice));
}

export function chooseOptions(choice: Choice, options: Options): void {
  choice.options = options;
  choice.options = Object.fromEntries(Object.entries(options).filter(([name]) => houseRules(choice).includes(name)));
  choice.seats = Math.min(choice.seats, mostSeats(choice));
}
