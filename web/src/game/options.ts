/** Which of a table's options make a difference there, so that the others can be left out of sight. */
import { OPTION_ENTRIES, PRESETS, type Options } from "../protocol";

export type OptionValue = Options[string];

export const presetRules = (preset: string): Options => (PRESETS as Record<string, Options>)[preset] ?? {};

/** Every option: those that are given, and the preset's for the rest. */
export const rulesOf = ({ preset, options }: { preset: string; options?: Options }): Options => ({
  ...presetRules(preset),
  ...options,
});

export const hasTeams = (rules: Options, seats: number): boolean =>
  rules.teams === true && seats >= 4 && seats % 2 === 0;

type Need = NonNullable<(typeof OPTION_ENTRIES)[keyof typeof OPTION_ENTRIES]["needs"]>;

/** An option's entry in `durak/game/rules.py`. */
export const entries: Record<string, { group: string; needs: Need | null; picture: string | null }> = OPTION_ENTRIES;

export function optionMatters(option: string, rules: Options, seats: number): boolean {
  const throwIns = rules.throwers !== "none";
  const transfers = rules.transfer === true;
  const talon = seats * Number(rules.hand_size) < Number(rules.deck);
  const has: Record<Need, boolean> = {
    throwIns,
    transfers,
    talon,
    // Without throw-ins, only a transferred set can grow to six cards.
    sixAttacks: rules.hand_size === 6 && (throwIns || (transfers && rules.lead === "sets")),
    // Of two players the leader draws first either way, unless a transfer has made them the defender.
    drawingOrder: talon && (seats > 2 || transfers),
    evenSeats: hasTeams({ teams: true }, seats),
    honesty: rules.cheating !== true,
  };
  const need = entries[option]?.needs;
  return need ? has[need] : true;
}

/** The plainest value that plays the same at this table: among three players, "neighbours" are "all". */
export function plainValue(option: string, value: OptionValue, rules: Options, seats: number): OptionValue {
  if (option === "next_lead" && value === "right-of-dealer" && seats === 2) return "left-of-dealer";
  if (option !== "throwers") return value;
  const besidesAttacker = hasTeams(rules, seats) ? seats / 2 - 1 : seats - 2;
  const allowed = { attacker: 0, neighbours: 1, nearest: 2 }[String(value)];
  return allowed !== undefined && besidesAttacker <= allowed ? "all" : value;
}

/** The options whose values make this table play differently from `base`. */
export function differences(rules: Options, base: Options, seats: number): string[] {
  const plain = (option: string, value: OptionValue = "") => plainValue(option, value, rules, seats);
  return Object.keys(rules).filter(
    (option) => optionMatters(option, rules, seats) && plain(option, rules[option]) !== plain(option, base[option]),
  );
}
