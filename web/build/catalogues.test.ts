import { parse, TYPE, type MessageFormatElement } from "@formatjs/icu-messageformat-parser";
import { describe, expect, test } from "vitest";
import { ERROR_CODES, LEVELS, OPTIONS, PRESETS, REFUSAL_CODES } from "../src/protocol.ts";
import { readCatalogues } from "./catalogues.ts";

const catalogues = readCatalogues();
const english = catalogues.en ?? {};

function flatten(elements: MessageFormatElement[]): MessageFormatElement[] {
  return elements.flatMap((element) =>
    "options" in element
      ? [element, ...Object.values(element.options).flatMap((option) => flatten(option.value))]
      : [element],
  );
}

const partsOf = (message: string) => flatten(parse(message, { ignoreTag: true }));

function argumentsOf(message: string): string {
  const parts = partsOf(message).filter((part) => part.type !== TYPE.literal && part.type !== TYPE.pound);
  return [...new Set(parts.map((part) => part.value))].sort().join(", ");
}

/** The forms that whole numbers take. Spanish has one more, for millions, which no count here reaches. */
function pluralForms(tag: string): string[] {
  const rules = new Intl.PluralRules(tag);
  return [...new Set(Array.from({ length: 1000 }, (_, count) => rules.select(count)))];
}

describe.each(Object.entries(catalogues))("%s.json", (tag, catalogue) => {
  /** Names each message that has a fault, or that does not parse. */
  function faults(faultOf: (message: string, key: string) => string | false): string[] {
    return Object.entries(catalogue).flatMap(([key, message]) => {
      try {
        const fault = message && faultOf(message, key);
        return fault ? [`${key}: ${fault}`] : [];
      } catch (error) {
        return [`${key}: ${String(error)}`];
      }
    });
  }

  test("is named by a language tag, and names its language", () => {
    expect(Intl.getCanonicalLocales(tag)).toEqual([tag]);
    expect(catalogue["language.name"]).toBeTruthy();
  });

  test("has no key that English lacks", () => {
    expect(Object.keys(catalogue).filter((key) => !english[key])).toEqual([]);
  });

  test("parses, with the arguments of English", () => {
    const found = faults((message, key) => {
      const [own, needed] = [argumentsOf(message), argumentsOf(english[key] ?? message)];
      return own !== needed && `has {${own}}, and needs {${needed}}`;
    });
    expect(found).toEqual([]);
  });

  test("gives each plural the forms of its language, and no others", () => {
    const needed = pluralForms(tag);
    const allowed: string[] = new Intl.PluralRules(tag).resolvedOptions().pluralCategories;
    const found = faults((message) => {
      const plurals = partsOf(message).flatMap((part) =>
        part.type === TYPE.plural && part.pluralType !== "ordinal" ? [Object.keys(part.options)] : [],
      );
      const isWhole = (forms: string[]) =>
        needed.every((form) => forms.includes(form)) &&
        forms.every((form) => form.startsWith("=") || allowed.includes(form));
      return !plurals.every(isWhole) && `needs ${[...new Set([...needed, "other"])].join(", ")}`;
    });
    expect(found).toEqual([]);
  });

  test("has four different card indices, and as many names for bots as English", () => {
    const words = (key: string, from = catalogue) => new Set((from[key] || english[key])?.split(" "));
    expect(words("cards.indices").size).toBe(4);
    expect(words("rooms.botNames").size).toBe(words("rooms.botNames", english).size);
  });
});

test("English has a message for every code of the server", () => {
  const keys = [
    ...ERROR_CODES.map((code) => `errors.${code}`),
    ...REFUSAL_CODES.map((code) => `refusals.${code}`),
    ...Object.keys(PRESETS).flatMap((preset) => [`presets.preset.${preset}`, `presets.preset.${preset}.note`]),
    ...LEVELS.flatMap((level) => [`rooms.level.${level}`, `rooms.level.${level}.note`]),
    ...Object.entries(OPTIONS).flatMap(([option, values]) => [
      `rules.option.${option}`,
      ...values.map((value) => `rules.rule.${option}.${value}`),
      ...values
        .filter((value) => value !== (PRESETS.classic as Record<string, unknown>)[option])
        .map((value) => `rules.brief.${option}.${value}`),
      ...values.filter((value) => typeof value === "string").map((value) => `rules.option.${option}.${value}`),
    ]),
  ];
  expect(keys.filter((key) => !english[key])).toEqual([]);
});
