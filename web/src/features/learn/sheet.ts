/** A table's rules as paragraphs and pictures. Hearts are trumps in every picture. */
import { hasTeams } from "../../game/options";
import { t } from "../../locales/learn";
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
  // Message selectors can't hold a hyphen.
  const choices = Object.entries(rules).map(([option, value]) => [option, String(value).replaceAll("-", "_")]);
  const values = { ...Object.fromEntries(choices), teams: String(teams), crowd: String(seats > 2) };

  const section = (name: "goal" | "deal" | "teams" | "take" | "refill" | "end") => ({
    title: t(`sheet.${name}`),
    text: t(`sheet.${name}.text`, values),
  });
  const pictured = (name: "attack" | "defence" | "throwIn" | "transfer", cards: string) => ({
    title: t(`sheet.${name}`),
    text: t(`sheet.${name}.text`, values),
    picture: { pairs: pairs(cards), caption: t(`sheet.${name}.caption`, values) },
  });

  return [
    section("goal"),
    ...(teams ? [section("teams")] : []),
    section("deal"),
    pictured("attack", LEADS[String(rules.lead)] ?? ""),
    pictured("defence", "9S/QS AC/9H"),
    pictured("throwIn", rules.throw_in_ranks === "table" ? "9S/QS 9D QC" : "9S/QS 9D"),
    ...(rules.transfer ? [pictured("transfer", "9S 9C")] : []),
    section("take"),
    section("refill"),
    section("end"),
  ];
}
