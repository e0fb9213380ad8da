import { IntlMessageFormat } from "intl-messageformat";
import { stored } from "../lib/stored.svelte";

export const LANGUAGES = { en: "English", ru: "Русский" } as const;
export type Language = keyof typeof LANGUAGES;

/** The type of a translation: the keys of the English catalogue, no more and no fewer. */
export type Translation<English> = Record<keyof English, string>;

type Values = Record<string, string | number | boolean | Date>;

export interface Translator<Key extends string> {
  (key: Key, values?: Values): string;
  /** For keys built from what the server sent, such as a refusal code. */
  has(key: string): key is Key;
  /** The message if the catalogue has that key, and otherwise the fallback. */
  or(key: string, fallback: string): string;
}

const choice = stored<{ language: string | null }>("language", { language: null });

const isLanguage = (code: string | null): code is Language => code !== null && Object.hasOwn(LANGUAGES, code);

/** The player's choice, else the first of the browser's languages that we speak. Reactive. */
export function language(): Language {
  if (isLanguage(choice.language)) return choice.language;
  return navigator.languages.map((tag) => tag.slice(0, 2).toLowerCase()).find(isLanguage) ?? "en";
}

export function setLanguage(code: Language): void {
  choice.language = code;
}

/** Makes one area's `t` from its catalogues of ICU messages. Text made with it follows the language reactively. */
export function translator<Key extends string>(
  catalogues: Record<Language, Record<Key, string>>,
): Translator<NoInfer<Key>> {
  const compiled = new Map<string, IntlMessageFormat>();

  function translate(key: Key, values?: Values): string {
    const code = language();
    let message = compiled.get(`${code}:${key}`);
    if (!message) {
      message = new IntlMessageFormat(catalogues[code][key], code, undefined, { ignoreTag: true });
      compiled.set(`${code}:${key}`, message);
    }
    return String(message.format(values));
  }

  const has = (key: string): key is Key => Object.hasOwn(catalogues.en, key);
  const or = (key: string, fallback: string) => (has(key) ? translate(key) : fallback);
  return Object.assign(translate, { has, or });
}
