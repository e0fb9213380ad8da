/** Which language the page is in, and its messages. Only a language that is shown is downloaded. */
import { SvelteMap } from "svelte/reactivity";
import languages from "virtual:languages";
import { miniApp } from "../lib/miniApp";
import { stored } from "../lib/stored.svelte";
import { bestLanguage } from "./matching";

export { languages };

type Messages = Record<string, string>;

const choice = stored<{ language: string | null }>("language", { language: null });

let shown = $state("");
/** A language's first file has what a first game needs, and its second waits until this is set. */
let needsBothFiles = $state(false);
/** By address. */
const arrived = new SvelteMap<string, Messages>();

/** The tag of the language on the page. Reactive. */
export const language = () => shown;

/** Reactive. */
export function message(key: string): string | undefined {
  const [first = "", later = ""] = languages[shown]?.files ?? [];
  return arrived.get(first)?.[key] ?? arrived.get(later)?.[key];
}

const wanted = () =>
  bestLanguage(Object.keys(languages), [String(choice.language), String(miniApp.language), ...navigator.languages]);

const downloads: Record<string, Promise<boolean> | undefined> = {};

/** The messages are data and not a module, since a browser never tries a failed import again. */
async function download(address: string): Promise<boolean> {
  const found = await fetch(address)
    .then((response) => (response.ok ? (response.json() as Promise<Messages>) : null))
    .catch(() => null);
  if (found) arrived.set(address, found);
  else downloads[address] = undefined;
  return found !== null;
}

/** Resolves to whether the messages could be had. */
async function show(tag: string): Promise<boolean> {
  const files = languages[tag]?.files.slice(0, needsBothFiles ? 2 : 1) ?? [];
  const found = (await Promise.all(files.map((file) => (downloads[file] ??= download(file))))).every(Boolean);
  // The player may have chosen again meanwhile.
  if (found && (tag === wanted() || !shown)) shown = tag;
  return found;
}

/** For whatever lies beyond a first game. Resolves to whether the messages could be had. */
export async function loadAllMessages(): Promise<boolean> {
  await Promise.resolve(); // it may be called while the page is being drawn, when no state may change
  needsBothFiles = true;
  return show(shown);
}

/** Gives the page its first language, English if need be, and then follows the other tabs and the browser. */
export async function startLanguage(): Promise<boolean> {
  if (!(await show(wanted())) && !(await show("en"))) return false;
  const follow = () => void show(wanted());
  for (const event of ["online", "languagechange"]) addEventListener(event, follow);
  $effect.root(() => {
    $effect(follow);
    $effect(() => void (document.documentElement.lang = shown));
  });
  return true;
}

/** Remembers the choice, and resolves to whether the page could follow it. If not, it does once it is back online. */
export function setLanguage(tag: string): Promise<boolean> {
  choice.language = tag;
  return show(tag);
}
