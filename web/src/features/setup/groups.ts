/** The options, under the words by which players ask each other for the rules. */
import { entries } from "../../game/options";
import { OPTION_GROUPS } from "../../protocol";

export type Group = (typeof OPTION_GROUPS)[number];

const optionsIn = (group: Group) => Object.keys(entries).filter((option) => entries[option]?.group === group);

export const GROUPS = Object.fromEntries(OPTION_GROUPS.map((group) => [group, optionsIn(group)])) as Record<
  Group,
  string[]
>;
