/**
 * Names are not unique, so a person who could be mistaken for another gets a tag from their id: "Sasha #3f2a".
 * A bot account always has a tag: "Thrifty #bot", or beside a namesake "Thrifty #bot_3f2a".
 */
import { BOT_ID_ENDING } from "../protocol";

interface Person {
  id: string;
  name: string;
}

export interface Seat {
  name: string;
  player: string | null;
}

/** Cyrillic letters that look like Latin ones in either case, and digits that look like letters. */
const [ALIKE, AS_LATIN] = ["авекмнорстухіl01", "abekmhopctyxiioi"];
const TAG = / ?#\w{4}$/;
const BOT_TAG = / #bot(_\w{4})?$/;

function appearance(name: string): string {
  const letters = name.replace(TAG, "").normalize("NFKD").toLowerCase();
  const seen = letters.replace(/[\p{M}\p{C}\p{Z}\p{P}]/gu, "");
  return [...seen].map((letter) => AS_LATIN[ALIKE.indexOf(letter)] ?? letter).join("");
}

const LIKE_THE_BOT = new RegExp(["Elektronik", "Electronic", "Электроник"].map(appearance).join("|"));

export const isBotAccount = (id: string): boolean => id.endsWith(BOT_ID_ENDING);

export const hasBotTag = (name: string): boolean => BOT_TAG.test(name);

export const tagOf = (id: string): string => `#${isBotAccount(id) ? "bot_" : ""}${id.slice(0, 4)}`;

/** Gives the name to show for each of these people. `botNames` are those of the bots beside them. */
export function tellApart(people: readonly Person[], botNames: readonly string[] = []): (person: Person) => string {
  const holders = new Map(botNames.map((name) => [appearance(name), new Set(["bot"])]));
  for (const { id, name } of people) holders.set(appearance(name), new Set(holders.get(appearance(name))).add(id));
  return ({ id, name }) => {
    const seen = appearance(name);
    const mistakable = (holders.get(seen)?.size ?? 0) > 1 || LIKE_THE_BOT.test(seen);
    if (isBotAccount(id)) return `${name.replace(BOT_TAG, "")} ${mistakable ? tagOf(id) : "#bot"}`;
    return mistakable || hasBotTag(name) ? `${name} ${tagOf(id)}` : name;
  };
}

/** The seats with namesakes tagged. `others` are more seats in the same view, as in a list of games. */
export function withTags<T extends Seat | null>(seats: T[], botNames: readonly string[], others: Seat[] = []): T[] {
  const people = [...seats, ...others].flatMap((seat) => (seat?.player ? [{ id: seat.player, name: seat.name }] : []));
  const shownName = tellApart(people, botNames);
  return seats.map((seat) =>
    seat?.player && seat.name ? { ...seat, name: shownName({ id: seat.player, name: seat.name }) } : seat,
  );
}
