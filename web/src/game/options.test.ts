import { expect, test } from "vitest";
import type { Options } from "../protocol";
import { differences, presetRules } from "./options";

const classic = presetRules("classic");

test.each<[Options, number, string[]]>([
  [{ teams: true }, 3, []],
  [{ teams: true }, 4, ["teams"]],
  [{ throwers: "neighbours" }, 3, []],
  [{ throwers: "neighbours" }, 4, ["throwers"]],
  [{ throwers: "neighbours", teams: true }, 4, ["teams"]],
  [{ throwers: "attacker" }, 2, []],
  [{ throwers: "none", throw_in_order: "free", five_until_discard: true }, 2, ["throwers"]],
  [{ show_trump: true }, 2, []],
  [{ show_trump: true, transfer: true }, 2, ["show_trump", "transfer"]],
  [{ swap_trump: true }, 6, []],
  [{ refill: "clockwise" }, 2, []],
  [{ cheating: true, last_defence: false }, 2, ["cheating"]],
])("%o at a table of %i changes %o", (options, seats, changed) => {
  expect(differences({ ...classic, ...options }, classic, seats).sort()).toEqual(changed);
});
