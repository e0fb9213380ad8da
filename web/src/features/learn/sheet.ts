/** A table's rules as paragraphs and pictures. Hearts are trumps in every picture. */
import { lowestRank } from "../../game/cards";
import { entries, hasTeams, optionMatters } from "../../game/options";
import { sheet as t } from "../../locales";
import type { Options, Pair } from "../../protocol";

export interface Section {
  title: string;
  text: string;
  picture?: { pairs: Pair[]; caption: string };
}

/** Reads "9S/QS 9D" as a nine covered by a queen, and an uncovered nine. */
const pairs = (text: string) =>
  text.split(" ").map((pair): Pair => [pair.split("/")[0] ?? "", pair.split("/")[1] ?? null]);

const LEADS: Record<string, string> = { single: "9S", rank: "9S 9D", sets: "9S 9D JC JS" };

export function sheet(rules: Options, seats: number): Section[] {
  const teams = hasTeams(rules, seats);
  const lowest = lowestRank(Number(rules.deck));
  const inPlay = (option: string) => rules[option] === true && optionMatters(option, rules, seats);
  // Message selectors can't hold a hyphen.
  const played = { ...rules, last_defence: rules.last_defence === true || rules.cheating === true };
  const choices = Object.entries(played).map(([option, value]) => [option, String(value).replaceAll("-", "_")]);
  const values = { ...Object.fromEntries(choices), lowest, teams: String(teams), crowd: String(seats > 2) };

  const words = (key: string) => (t.has(key) ? t(key, values) : "");
  const section = (name: string) => ({ title: words(`sheet.${name}`), text: words(`sheet.${name}.text`) });
  const pictured = (name: string, cards: string) => ({
    ...section(name),
    picture: { pairs: pairs(cards), caption: words(`sheet.${name}.caption`) },
  });

  return [
    section("goal"),
    teams && section("teams"),
    pictured("deal", `${lowest}C AC`),
    pictured("attack", LEADS[String(rules.lead)] ?? ""),
    pictured("defence", "9S/QS AC/9H"),
    rules.throwers === "none"
      ? pictured("noThrowIn", "9S/QS")
      : pictured("throwIn", rules.throw_in_ranks === "table" ? "9S/QS 9D QC" : "9S/QS 9D"),
    inPlay("transfer") && pictured("transfer", rules.transfer_cards === "rank" ? "9S 9C 9D" : "9S 9C"),
    ...Object.entries(entries).map(
      ([option, { picture }]) => picture !== null && inPlay(option) && pictured(option, picture.replace("L", lowest)),
    ),
    section("take"),
    section("refill"),
    section("end"),
    pictured("epaulettes", `${lowest}C ${lowest}D`),
  ].filter((part) => part !== false);
}
