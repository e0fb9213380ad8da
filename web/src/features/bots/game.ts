import { rulesOf } from "../../game/options";
import type { BotAccount } from "../../protocol";
import { chosenGame, type Game } from "../setup/choices";
import { sameRules } from "../setup/savedRules";

/** The rules that a bot lists, as games of two. */
export const gamesOf = ({ rules }: BotAccount): Game[] =>
  rules.map(({ preset, options = {} }) => ({ preset, options, seats: 2 }));

/** The player's usual game if the bot plays it, and otherwise the first that the bot lists. Reactive. */
export function gameAgainst(bot: BotAccount): Game {
  const usual = chosenGame(2);
  const listed = gamesOf(bot);
  const honest = rulesOf(usual).cheating ? { ...usual, options: { ...usual.options, cheating: false } } : usual;
  return listed.find((game) => sameRules(game, usual)) ?? listed[0] ?? honest;
}
