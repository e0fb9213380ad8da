import { expect, test } from "vitest";
import { ERROR_CODES, LEVELS, OPTIONS, PRESETS, REFUSAL_CODES } from "../protocol";
import errors from "./errors/en";
import presets from "./presets/en";
import refusals from "./refusals/en";
import rooms from "./rooms/en";
import rules from "./rules/en";

test("every error code of the server has a message", () => {
  expect(ERROR_CODES.filter((code) => !(code in errors))).toEqual([]);
});

test("every refusal of a move has a message", () => {
  expect(REFUSAL_CODES.filter((code) => !(`refusal.${code}` in refusals))).toEqual([]);
});

test("every preset, level and house rule has a name and a sentence", () => {
  const keys = [
    ...Object.keys(PRESETS).flatMap((preset) => [`preset.${preset}`, `preset.${preset}.note`]),
    ...LEVELS.flatMap((level) => [`level.${level}`, `level.${level}.note`]),
    ...Object.entries(OPTIONS).flatMap(([option, values]) => [
      `option.${option}`,
      ...values.map((value) => `rule.${option}.${value}`),
      ...values.filter((value) => typeof value === "string").map((value) => `option.${option}.${value}`),
    ]),
  ];
  expect(keys.filter((key) => !(key in presets || key in rooms || key in rules))).toEqual([]);
});
