/** A position as the query of a link, such as `?game=classic&talon=10&others=4&trump=6H&hand=7C-9H&table=6C.8C-8D`. */
import { rulesOf } from "../../game/options";
import { OPTIONS, PRESETS, type Options, type Pair } from "../../protocol";
import { mostSeats, type GameRules } from "../setup/choices";
import { otherSeats, shownTrumps, type Position } from "./position";

const CARD = /(?:10|[2-9JQKA])[CDHS]/g;
const MOST_CARDS = 52;

export function queryOf(position: Position): string {
  const fields = {
    game: position.preset,
    ...position.options,
    talon: position.talon ?? "",
    others: position.sizes.slice(1).join("-"),
    attacker: position.attacker,
    trump: position.trump,
    hand: position.hand.join("-"),
    table: position.table.map((pair) => pair.filter(Boolean).join(".")).join("-"),
    taking: position.taking ? 1 : "",
    passed: position.passed.join("-"),
    shown: shownTrumps(position).join("-"),
    ...Object.fromEntries(otherSeats(position).map((seat) => [`known${seat}`, position.known[seat]?.join("-")])),
    discards: position.discards.join("-"),
  };
  const given = Object.entries(fields).filter(([, value]) => value !== "");
  return `?${new URLSearchParams(given.map(([name, value]) => [name, String(value)]))}`;
}

/** What is missing or can't be read is as just after a deal of the `usual` game. Whether it is possible, the server says. */
export function positionIn(query: string, usual: GameRules): Position {
  const fields = new URLSearchParams(query);
  const text = (name: string) => fields.get(name)?.toUpperCase() ?? "";
  const cardsIn = (list: string): string[] => list.match(CARD)?.slice(0, MOST_CARDS) ?? [];
  const numbers = (name: string) => (text(name).match(/\d+/g) ?? []).map((digits) => Math.min(+digits, MOST_CARDS));

  const preset = Object.keys(PRESETS).find((name) => name === fields.get("game"));
  const game = preset ? { preset, options: optionsIn(fields) } : { ...usual, options: { ...usual.options } };
  const { hand_size: size } = rulesOf(game);
  const others = numbers("others").slice(0, mostSeats(game) - 1);
  const sizes = [0, ...(others.length > 0 ? others : [Number(size)])];
  const seats = (name: string) => numbers(name).filter((seat) => seat < sizes.length);
  const pairs = text("table").split("-").map(cardsIn);
  return {
    ...game,
    sizes,
    talon: numbers("talon")[0] ?? null,
    attacker: seats("attacker")[0] ?? 0,
    trump: cardsIn(text("trump"))[0] ?? /^[CDHS]/.exec(text("trump"))?.[0] ?? "",
    hand: cardsIn(text("hand")),
    table: pairs.flatMap(([attack, cover = null]): Pair[] => (attack ? [[attack, cover]] : [])),
    taking: fields.has("taking"),
    passed: seats("passed"),
    shown: cardsIn(text("shown")),
    known: sizes.map((_, seat) => (seat > 0 ? cardsIn(text(`known${seat}`)) : [])),
    discards: cardsIn(text("discards")),
  };
}

function optionsIn(fields: URLSearchParams): Options {
  const chosen = Object.entries<readonly Options[string][]>(OPTIONS).flatMap(([option, values]) =>
    values.filter((value) => String(value) === fields.get(option)).map((value) => [option, value]),
  );
  return Object.fromEntries(chosen);
}
