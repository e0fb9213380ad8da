/** What a press of "Play a person" seeks. */
import { rulesOf } from "../../game/options";
import { stored } from "../../lib/stored.svelte";
import { MAX_SEEK_SEATS, USUAL_TURN_SECONDS, type Pool } from "../../protocol";
import { chosenGame } from "../setup/choices";

export const wish = stored("wish", { any: true });

/** Reactive. Two who take any game play the first one's rules, so those are sent then too. */
export const wishedPool = (any = wish.any): Pool =>
  any ? { ...chosenGame(2), any } : chosenGame(Math.min(chosenGame().seats, MAX_SEEK_SEATS));

/** The same for two pools that are one game under different names. */
export const gameOf = (pool: Pool) =>
  JSON.stringify([rulesOf(pool), pool.seats, pool.turn_seconds ?? USUAL_TURN_SECONDS]);

/** Whether that seeker would sit at this pool's table. */
export const wouldJoin = (seeker: Pool, pool: Pool): boolean =>
  Boolean(seeker.any) || (!pool.any && gameOf(seeker) === gameOf(pool));
