import { IntlMessageFormat } from "intl-messageformat";
import type english from "../../../src/durak/locales/en.json";
import { language, loadAllMessages, message } from "./language.svelte";

export { language, languages, loadAllMessages, setLanguage, startLanguage } from "./language.svelte";

type After<Area extends string, Key> = Key extends `${Area}.${infer Rest}` ? Rest : never;
/** The keys of one area of the English catalogue, without the area: `home.join` for `shell.home.join`. */
export type KeyOf<Area extends string> = After<Area, keyof typeof english>;

type Values = Record<string, string | number | boolean | Date>;

export interface Translator<Key extends string> {
  (key: Key, values?: Values): string;
  /** For keys built from what the server sent, such as a refusal code. */
  has(key: string): key is Key;
  /** The message if the catalogue has that key, and otherwise the fallback. */
  or(key: string, fallback: string): string;
}

const compiled = new Map<string, IntlMessageFormat>();

function format(key: string, text: string, values?: Values): string {
  const id = `${language()}:${key}`;
  let parsed = compiled.get(id);
  if (!parsed) {
    parsed = new IntlMessageFormat(text, language(), undefined, { ignoreTag: true });
    compiled.set(id, parsed);
  }
  return String(parsed.format(values));
}

/** Makes one area's `t`. Text made with it follows the language reactively. A lazy area brings its `own` messages. */
export function translator<Area extends string>(
  area: Area,
  own?: Record<string, Record<string, string>>,
): Translator<KeyOf<Area>> {
  const find = (key: string) => own?.[language()]?.[`${area}.${key}`] ?? message(`${area}.${key}`);
  function translate(key: string, values?: Values): string {
    const text = find(key);
    if (text === undefined) void loadAllMessages();
    return text === undefined ? `${area}.${key}` : format(`${area}.${key}`, text, values);
  }
  const has = (key: string): key is KeyOf<Area> => find(key) !== undefined;
  const or = (key: string, fallback: string) => (has(key) ? translate(key) : fallback);
  return Object.assign(translate, { has, or });
}
