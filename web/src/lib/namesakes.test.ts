import { expect, test } from "vitest";
import { withTags } from "./namesakes";

const shown = (...names: string[]) =>
  withTags(
    names.map((name, seat) => ({ name, player: `${seat}${seat}aa77` })),
    ["Chip"],
  ).map(({ name }) => name);

test("a bot account is always tagged, and a person can't pass for one", () => {
  const seats = [
    { name: "Thrifty", player: "00aa77bot" },
    { name: "Elektronik", player: "11aa77bot" },
    { name: "Anna #bot", player: "22aa77" },
  ];
  const names = withTags(seats, []).map(({ name }) => name);
  expect(names).toEqual(["Thrifty #bot", "Elektronik #bot_11aa", "Anna #bot #22aa"]);
});

test("only those who could be mistaken are tagged", () => {
  expect(shown("Sasha", "Anna", "Sasha", "", "")).toEqual(["Sasha #00aa", "Anna", "Sasha #22aa", "", ""]);
});

test.each(["SASHA", "Sаshа", "Sa\u200dsha", "Sasha.", "Ｓasha", "Sasha #00aa"])("%s is a namesake of Sasha", (name) => {
  expect(shown("Sasha", name)).toEqual(["Sasha #00aa", `${name} #11aa`]);
});

test.each(["Elektronik", "EIektronik 2", "Электроник", "chip"])("a person called %s is not taken for a bot", (name) => {
  expect(shown(name)).toEqual([`${name} #00aa`]);
});

test("one person in several games is no namesake, but two in different games are", () => {
  const [one, other] = [
    { name: "Sasha", player: "1111" },
    { name: "Sasha", player: "2222" },
  ];
  expect(withTags([one], [], [one, one])).toEqual([one]);
  expect(withTags([one], [], [other])[0]?.name).toBe("Sasha #1111");
});
