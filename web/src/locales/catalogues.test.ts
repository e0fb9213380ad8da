import { parse, TYPE, type MessageFormatElement } from "@formatjs/icu-messageformat-parser";
import { describe, expect, test } from "vitest";

type Catalogue = Record<string, string>;

const catalogues = import.meta.glob<Catalogue>("./*/{en,ru}.ts", { eager: true, import: "default" });
const areas = [...new Set(Object.keys(catalogues).map((path) => path.split("/")[1]))];

function flatten(elements: MessageFormatElement[]): MessageFormatElement[] {
  return elements.flatMap((element) =>
    "options" in element
      ? [element, ...Object.values(element.options).flatMap((option) => flatten(option.value))]
      : [element],
  );
}

const partsOf = (message: string) => flatten(parse(message, { ignoreTag: true }));

function argumentsOf(message: string): Set<string> {
  return new Set(
    partsOf(message).flatMap((part) => (part.type === TYPE.literal || part.type === TYPE.pound ? [] : [part.value])),
  );
}

describe.each(areas)("the %s catalogue", (area) => {
  const english = catalogues[`./${area}/en.ts`] ?? {};
  const russian = catalogues[`./${area}/ru.ts`] ?? {};

  test("has every message in both languages", () => {
    expect(Object.keys(russian).sort()).toEqual(Object.keys(english).sort());
    expect([...Object.values(english), ...Object.values(russian)]).not.toContain("");
  });

  test("takes the same values in both languages", () => {
    for (const [key, message] of Object.entries(english)) {
      expect(argumentsOf(russian[key] ?? ""), key).toEqual(argumentsOf(message));
    }
  });

  test("gives Russian plurals all their forms", () => {
    for (const [key, message] of Object.entries(russian)) {
      for (const part of partsOf(message)) {
        if (part.type !== TYPE.plural || part.pluralType === "ordinal") continue;
        expect(Object.keys(part.options), key).toEqual(expect.arrayContaining(["one", "few", "other"]));
      }
    }
  });
});
