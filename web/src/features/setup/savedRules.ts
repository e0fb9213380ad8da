/** The sets of house rules that a player has named, which this browser keeps. */
import { rulesOf } from "../../game/options";
import { stored } from "../../lib/stored.svelte";
import type { GameRules } from "./choices";

export interface SavedRules extends GameRules {
  name: string;
}

export const MOST_SAVED = 12;
export const LONGEST_NAME = 24;

export const saved = stored("rules", { sets: [] as SavedRules[] });

/** The saved set that is exactly this game, if there is one. */
export function savedAs(game: GameRules): SavedRules | undefined {
  const rules = Object.entries(rulesOf(game));
  return saved.sets.find(
    (set) => set.preset === game.preset && rules.every(([option, value]) => rulesOf(set)[option] === value),
  );
}

/** Replaces a set of the same name. Returns false if there is no room for another. */
export function saveRules(name: string, { preset, options }: GameRules): boolean {
  const others = saved.sets.filter((set) => set.name.toLowerCase() !== name.toLowerCase());
  if (others.length >= MOST_SAVED) return false;
  saved.sets = [{ name, preset, options: { ...options } }, ...others];
  return true;
}

export function forgetRules(name: string): void {
  saved.sets = saved.sets.filter((set) => set.name !== name);
}
