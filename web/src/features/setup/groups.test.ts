import { expect, test } from "vitest";
import { OPTIONS } from "../../protocol";
import { GROUPS } from "./groups";

test("every option is in exactly one group", () => {
  expect(Object.values(GROUPS).flat().sort()).toEqual(Object.keys(OPTIONS).sort());
});
