/**
 * Offline play's use of the browser's storage. A change that can't be stored, because that is full or blocked, lasts
 * in memory, is shown as unsaved, and is tried again with every later change.
 */
import { SvelteMap } from "svelte/reactivity";
import { load, namesFrom, save } from "../lib/storage";

type Change = (stored: unknown) => unknown;

/** By name. They are kept as changes, so that trying again can't overwrite what another tab has added since. */
const unsaved = new SvelteMap<string, Change>();
let persisting: Promise<boolean> | undefined;

/** Reactive. */
export const hasUnsaved = (): boolean => unsaved.size > 0;

export function read(name: string): unknown {
  const [stored, change] = [load("localStorage", name), unsaved.get(name)];
  return change ? change(stored) : stored;
}

/** What follows the prefix in each name that has it, whether stored or not. */
export function namesAfter(prefix: string): string[] {
  const waiting = [...unsaved.keys()].filter((name) => name.startsWith(prefix));
  return [...new Set([...namesFrom("localStorage", prefix), ...waiting.map((name) => name.slice(prefix.length))])];
}

/** Null deletes it. */
export const replace = (name: string, value: unknown): void => store(name, () => value);

export function update(name: string, change: Change): void {
  const earlier = unsaved.get(name);
  store(name, earlier ? (stored) => change(earlier(stored)) : change);
}

/** Without this, a browser that is short of space may clear the site. */
export function askToPersist(): void {
  // Over plain HTTP there is no `navigator.storage`, and saving must go on all the same.
  persisting ??= (async () => navigator.storage.persist())().catch(() => false);
}

function store(name: string, change: Change): void {
  askToPersist();
  unsaved.set(name, change);
  // This one first, since it may make room for the others.
  for (const each of new Set([name, ...unsaved.keys()])) {
    if (save("localStorage", each, read(each))) unsaved.delete(each);
  }
}
