import { expect, test, vi } from "vitest";
import { positionIn, queryOf } from "./link";
import { discarded, fit, requestFor, talonSize, toggle } from "./position";

vi.mock("../../lib/stored.svelte", () => ({ stored: (_: string, initial: object) => initial }));

const USUAL = { preset: "classic", options: {} };
const LINK =
  "?game=transfer&deck=52&teams=false&talon=9&others=4-0-7&attacker=3&trump=2H&hand=7C-10H&table=6C.8C-8D" +
  "&taking=1&passed=1-3&known3=AS-KS&discards=3C";

test("a link gives back the position that made it", () => {
  expect(queryOf(positionIn(LINK, USUAL)).split("&").sort()).toEqual(LINK.split("&").sort());
  expect(positionIn(`${LINK.toLowerCase()}).`, USUAL)).toEqual(positionIn(LINK, USUAL));
});

test("a damaged link still opens", () => {
  const position = positionIn("?game=constructor&deck=7&talon=x&others=&attacker=9&trump=?&hand=1Z&table=.-", USUAL);
  expect(position).toEqual(positionIn("", USUAL));
  expect(requestFor(position)).toMatchObject({ preset: "classic", talon_size: 24, hand_sizes: [0, 6] });
});

test("a card is in one place at most, and a second tap takes it out", () => {
  const position = positionIn("", USUAL);
  toggle(position, "6H", "trump");
  toggle(position, "6H", "hand");
  expect(position).toMatchObject({ trump: "H", hand: ["6H"] });
  toggle(position, "6H", 1);
  expect(position).toMatchObject({ hand: [], known: [[], ["6H"]] });
  toggle(position, "6H", 1);
  expect(position.known).toEqual([[], []]);
});

test("a cover goes on the last open card, and leaves with it", () => {
  const position = positionIn("?table=6C-6D&taking=1&passed=1&talon=20", USUAL);
  toggle(position, "9D", "table", true);
  expect(requestFor(position).table?.flat()).toEqual(["6C", null, "6D", "9D"]);
  expect(discarded(position)).toBe(7);
  for (const card of ["6D", "6C"]) toggle(position, card, "table");
  expect(position).toMatchObject({ table: [], taking: false, passed: [] });
});

test("the talon follows from the rest until it is set", () => {
  const position = positionIn("", USUAL);
  fit(position, 4);
  for (const card of ["6H", "7H"]) toggle(position, card, "hand");
  expect(talonSize(position)).toBe(12);
  position.sizes[1] = 9;
  toggle(position, "AS", "discards");
  expect([talonSize(position), talonSize(positionIn(queryOf(position), USUAL))]).toEqual([8, 8]);
  position.talon = 3;
  fit(position, 2);
  expect(talonSize(positionIn(queryOf(position), USUAL))).toBe(3);
});

test("a shown trump counts only while the table and the rules allow it", () => {
  const position = positionIn("?game=transfer&show_trump=true&trump=6H&table=7C&shown=7H", USUAL);
  expect(requestFor(positionIn(queryOf(position), USUAL)).shown).toBe("7H");
  expect(requestFor({ ...position, options: {} }).shown).toBe("");
  expect(requestFor({ ...position, table: [["8C", null]] }).shown).toBe("");
});

test("a smaller game keeps only what it has room for", () => {
  const position = { ...positionIn(LINK, USUAL), options: {} };
  fit(position, 2);
  expect(position).toMatchObject({ trump: "H", discards: [], attacker: 1, passed: [1], known: [[], []] });
});
