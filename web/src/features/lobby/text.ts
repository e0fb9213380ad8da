import { tellApart } from "../../lib/namesakes";
import { lobby as t, rooms } from "../../locales";
import { USUAL_TURN_SECONDS, type Pool } from "../../protocol";
import { gameName, line, seatsName } from "../setup/text";

/** Such as "Transfer · 2 players · 30 s". */
export const poolName = (pool: Pool): string =>
  pool.any
    ? t("any")
    : line(
        gameName(pool),
        seatsName(pool),
        rooms("clock.seconds", { seconds: pool.turn_seconds ?? USUAL_TURN_SECONDS }),
      );

/** The items, with a tag on each name that could be taken for another's or the bot's. `key` holds the person's id. */
export function tagged<Key extends string, Item extends Record<Key | "name", string>>(items: Item[], key: Key): Item[] {
  const personOf = (item: Item) => ({ id: item[key], name: item.name });
  const shownName = tellApart(items.map(personOf));
  return items.map((item) => ({ ...item, name: shownName(personOf(item)) }));
}
