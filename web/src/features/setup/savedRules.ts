/** The sets of house rules that this browser keeps. */
import { rulesOf } from "../../game/options";
import { stored } from "../../lib/stored.svelte";
import type { Options } from "../../protocol";

export interface GameRules {
  preset: string;
  options: Options;
}

export interface SavedRules extends GameRules {
  name: string;
}

export const MOST_SAVED = 12;
export const LONGEST_NAME = 24;

export const saved = stored("rules", {
  sets: [] as SavedRules[],
  /** The last house rules that the player left without naming them. */
  unsaved: null as GameRules | null,
});

export function sameRules(one: GameRules, other: { preset: string; options?: Options }): boolean {
  const others = rulesOf(other);
  return one.preset === other.preset && Object.entries(rulesOf(one)).every(([name, value]) => others[name] === value);
}

/** The saved set that is exactly this game, if there is one. */
export const savedAs = (game: { preset: string; options?: Options }): SavedRules | undefined =>
  saved.sets.find((set) => sameRules(set, game));

export const savedUnder = (name: string): SavedRules | undefined =>
  saved.sets.find((set) => set.name.toLowerCase() === name.toLowerCase());

/** Replaces a set of the same name. */
export function saveRules(name: string, { preset, options }: GameRules): void {
  const replaced = savedUnder(name);
  saved.sets = [{ name, preset, options: { ...options } }, ...saved.sets.filter((set) => set !== replaced)];
  if (saved.unsaved && savedAs(saved.unsaved)) saved.unsaved = null;
}

export function forgetRules(name: string): void {
  saved.sets = saved.sets.filter((set) => set.name !== name);
}

/** For house rules that are about to be replaced, so that the player can have them back. */
export function keepUnsaved({ preset, options }: GameRules): void {
  if (Object.keys(options).length > 0 && !savedAs({ preset, options })) {
    saved.unsaved = { preset, options: { ...options } };
  }
}
