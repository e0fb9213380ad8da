/** Notes what this browser was shown of each deal, so that the revealed deck can be checked against it. */
import { cardsOn } from "../../game/states";
import type { GameState, Options } from "../../protocol";
import { keptList } from "./keptList";

export interface SeenDeal {
  game: string;
  seat: number | null;
  players: number;
  commitment: string;
  trumpCard: string | null;
  /** The latest face-up card, at a table whose rules let it be swapped. */
  swappable?: string | null;
  /** The bout in which the commitment was saved. */
  bout: number;
  /** What was in hand then, if that was the first bout. */
  dealt: string[];
  /** Missing from what was saved before browsers cut the deck. Those games keep their older check. */
  couldCut?: boolean;
  /** Each card drawn, with the size of the talon before and after that refill. */
  drawn: [card: string, from: number, to: number][];
}

const kept = keptList<SeenDeal>("deals", ({ game, seat }) => `${game} ${seat}`);
export const seenDeals = kept.read;

let before: GameState | undefined;

function drawsSince(last: GameState | undefined, game: GameState): SeenDeal["drawn"] {
  // After a gap, a new card may have been picked up in a bout that we did not see.
  if (last?.id !== game.id || last.seat !== game.seat || game.bout !== last.bout + 1) return [];
  const seen = [...last.hand, ...cardsOn(last.table), ...cardsOn(game.last_bout?.table ?? [])];
  return game.hand.filter((card) => !seen.includes(card)).map((card) => [card, last.talon_size, game.talon_size]);
}

/** Takes each state of a live game. The first commitment stands, whatever the server says later. */
export function noteDeal(game: GameState, rules: Options): void {
  const [last, { id, seat, commitment, bout }] = [before, game];
  before = game;
  const drawn = drawsSince(last, game);
  const unchanged = last?.id === id && last.seat === seat && last.trump_card === game.trump_card && drawn.length === 0;
  if (!commitment || game.result || unchanged) return;
  const all = seenDeals();
  const known = all.find((each) => each.game === id && each.seat === seat);
  const [players, trumpCard, dealt] = [game.hand_sizes.length, game.trump_card, bout === 1 ? game.hand : []];
  const swappable = rules.swap_trump ? trumpCard : undefined;
  if (known) Object.assign(known, { swappable, drawn: [...known.drawn, ...drawn] });
  else all.unshift({ game: id, seat, players, commitment, trumpCard, swappable, bout, dealt, drawn, couldCut: true });
  kept.write(all);
}
