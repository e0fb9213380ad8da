/** The player's one choice of a game, which serves bots, friends and pairing alike, and the ways to change a choice. */
import { differences, presetRules, rulesOf } from "../../game/options";
import { load } from "../../lib/storage";
import { stored } from "../../lib/stored.svelte";
import { DEFAULT_LEVEL, SEAT_LIMITS, USUAL_PLAYERS, type Options, type Settings } from "../../protocol";
import { keepUnsaved, sameRules, type GameRules } from "./savedRules";

export type { GameRules };
export type Choice = Required<Settings>;
export type Game = GameRules & { seats: number };

export const CLOCKS = [15, 30, 60, 120];
const SLOWEST = Math.max(...CLOCKS);
/** Presets that are the same game but for transfers, so that the switch leads from one's name to the other's. */
const TWINS = [
  ["classic", "transfer"],
  ["traditional", "modern"],
];

const USUAL: GameRules = { preset: "transfer", options: {} };

/** Version 0.1 stored a choice for each kind of table. One with house rules carries over, or else one that was changed. */
function storedEarlier(): Game {
  const { quick, hosted, practice } = (load("localStorage", "choices") ?? {}) as Record<string, GameRules | undefined>;
  const changed = [quick, hosted, practice].filter(
    (game): game is GameRules => !!game?.preset && !sameRules(game, USUAL),
  );
  const { preset, options } = changed.find((game) => Object.keys(game.options).length > 0) ?? changed[0] ?? USUAL;
  return { preset, options: { ...options }, seats: Math.min(usualSeats(preset), mostSeats({ preset, options })) };
}

export const choices = stored("choices", {
  level: DEFAULT_LEVEL as string,
  /** Whether a table is public is never remembered, so that a table for friends always starts private. */
  table: { ...storedEarlier(), turn_seconds: 30, stake: false } as Omit<Choice, "private">,
  /** The site's default when it was last seen. */
  siteRules: USUAL,
});

/** A copy of the choice, for that many players. It has a clock, as a game with a stranger must. Reactive. */
export function chosenGame(seats = choices.table.seats): Game & { turn_seconds: number } {
  const { preset, options, turn_seconds } = choices.table;
  return { ...named({ preset, options: { ...options }, seats }), turn_seconds: turn_seconds ?? SLOWEST };
}

/** A player plays the site's default rules, also when those change, unless they have chosen others. */
export function followSite({ preset, options }: GameRules): void {
  const rules = { preset, options: { ...options } };
  if (sameRules(rules, choices.siteRules)) return;
  if (sameRules(choices.table, choices.siteRules)) setGame(choices.table, rules);
  choices.siteRules = rules;
}

/** The options that make a table play differently from its preset. */
export const houseRules = (game: Pick<Settings, "preset" | "options" | "seats">): string[] =>
  differences(rulesOf(game), presetRules(game.preset), game.seats);

export function mostSeats(settings: Pick<Settings, "preset" | "options">): number {
  const { deck, hand_size } = rulesOf(settings);
  return SEAT_LIMITS.find((limit) => limit.deck === deck && limit.hand_size === hand_size)?.seats ?? 2;
}

/** The same rules under a name that is true: Foursome for any other number is Classic with a house rule. */
export function named<T extends Pick<Settings, "preset" | "options" | "seats">>(game: T): T {
  if (game.preset !== "foursome" || game.seats === usualSeats("foursome")) return game;
  return { ...game, preset: "classic", options: beyond("classic", rulesOf(game)) };
}

/** Another game replaces the house rules, which stay on offer if they were not saved. */
export function chooseGame(choice: Game, game: GameRules, fewestSeats = 2): void {
  const { preset, options } = game; // first, since `game` may be the unsaved rules that are about to be replaced
  keepUnsaved(choice);
  setGame(choice, { preset, options }, fewestSeats);
}

export function chooseOptions(choice: Game, options: Options): void {
  choice.options = beyond(choice.preset, options);
  choice.seats = Math.min(choice.seats, mostSeats(choice));
}

export function chooseTransfers(choice: Game, transfer: boolean): void {
  choice.preset = TWINS.find((twins) => twins.includes(choice.preset))?.[Number(transfer)] ?? choice.preset;
  chooseOptions(choice, { ...choice.options, transfer });
}

/** A game brings its usual number of players, unless the player has set one. */
function setGame(choice: Game, { preset, options }: GameRules, fewestSeats = 2): void {
  const unset = choice.seats === usualSeats(choice.preset) || preset === "foursome";
  const seats = Math.max(unset ? usualSeats(preset) : choice.seats, fewestSeats);
  Object.assign(choice, { preset, options: { ...options }, seats: Math.min(seats, mostSeats({ preset, options })) });
}

function usualSeats(preset: string): number {
  return (USUAL_PLAYERS as Record<string, number>)[preset] ?? 2;
}

const beyond = (preset: string, options: Options): Options =>
  Object.fromEntries(Object.entries(options).filter(([name, value]) => value !== presetRules(preset)[name]));
