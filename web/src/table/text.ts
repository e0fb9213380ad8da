/** What the table says about the game, in the hint line and to screen readers. */
import { cardName } from "../cards/deck";
import { parse, type Move } from "../game/moves";
import { boutEnded, cardsOn, type Player } from "../game/states";
import { listOf } from "../i18n/format";
import { errorText } from "../locales/errors";
import { nameOf } from "../locales/names";
import { t as refusals } from "../locales/refusals";
import { t } from "../locales/table";
import type { GameState, PlayedMove } from "../protocol";

const LONGEST_NAME = 13;

/** Keeps a sentence within the hint line. */
function shortened(name: string): string {
  const letters = [...name.replace(/ (?=\d+$)/, "\u00a0")];
  return letters.length > LONGEST_NAME
    ? `${letters
        .slice(0, LONGEST_NAME - 2)
        .join("")
        .trim()}…`
    : name;
}

const cardList = (cards: string[]) => listOf(cards.map(cardName));

const cardsOf = ({ cards, target }: Move) => ({ cards: cardList(cards), target: target ? cardName(target) : "" });

export function refusalText(code: string, game: GameState): string {
  const key = `refusal.${code}`;
  return refusals.has(key) ? refusals(key, { limit: game.limit }) : errorText(code);
}

export function hintText(move: Move): string {
  // The hint line has no room for the names of a whole set.
  if (move.cards.length > 2) return t("hint.set", { count: move.cards.length });
  return t(`hint.${move.kind}`, cardsOf(move));
}

/** What to do with the cards that the player has picked. */
export function choiceText(selected: string[], uses: Move[], moves: Move[]): string {
  const covers = uses.filter((move) => move.kind === "cover").length;
  const transfers = uses.some((move) => move.kind === "transfer");
  if (transfers) return t(covers > 0 ? "choice.coverOrTransfer" : "choice.transfer");
  if (covers > 0) return t(covers > 1 ? "choice.whichCover" : "choice.cover");
  if (uses.length === 0) return t("choice.finishSet");
  const canGrow = moves.some(({ cards }) => cards.length > selected.length && selected.every((c) => cards.includes(c)));
  return t(canGrow ? "choice.attackOrMore" : "choice.attack");
}

/** What the game is waiting for. */
export function statusText(game: GameState, players: Player[], moves: Move[]): string {
  const name = (seat: number) => shortened(nameOf(players[seat]));
  const can = (kind: Move["kind"]) => moves.some((move) => move.kind === kind);
  const defender = name(game.defender);
  const defending = game.seat === game.defender;

  if (game.result) return t("status.over");
  if (game.paused) return t("status.paused");
  if (game.turn === null) {
    return game.taking ? t(defending ? "status.youTook" : "status.took", { name: defender }) : t("status.beaten");
  }
  if (can("take")) {
    if (can("transfer")) return t(can("cover") ? "status.coverOrTransfer" : "status.transferOrTake");
    return t(can("cover") ? "status.cover" : "status.mustTake");
  }
  if (can("attack") && game.table.length === 0) return t("status.lead", { name: defender });
  if (can("pass") && !game.done) {
    if (!can("attack")) return t("status.nothingToAdd");
    return t(game.taking ? "status.addToTake" : "status.addOrPass", { name: defender });
  }
  if (can("attack") && !game.done) return t("status.mayAdd", { name: defender });

  const waitingFor = name(game.turn);
  if (game.warming_up) return t("status.warmingUp", { name: waitingFor });
  if (game.table.length === 0) return t(defending ? "status.leadsAtYou" : "status.leads", { name: waitingFor });
  if (game.turn === game.defender) return t("status.defends", { name: defender });
  if (game.turn === game.seat) return t("status.passing");
  if (game.taking) return t(defending ? "status.youTake" : "status.takes", { name: defender, thrower: waitingFor });
  return t("status.mayThrowIn", { name: waitingFor });
}

function moveText({ seat, move: text }: PlayedMove, game: GameState, players: Player[]): string {
  const move = parse(text);
  const who = { you: String(seat === game.seat), name: nameOf(players[seat]) };
  return t(`said.${move.kind}`, { ...who, ...cardsOf(move) });
}

/** What happened between two states, a sentence at a time. */
export function announcements(before: GameState | null, after: GameState, players: Player[]): string[] {
  if (before?.id !== after.id) return [t("said.trumps", { suit: after.trump })];
  const seen = before.last_moves.at(-1)?.number ?? 0;
  const lines = after.last_moves.filter(({ number }) => number > seen).map((move) => moveText(move, after, players));
  if (boutEnded(before, after) && after.last_bout) {
    const lay = cardsOn(after.last_bout.table);
    const drawn = after.hand.filter((card) => !before.hand.includes(card) && !lay.includes(card));
    if (!after.last_bout.taken) lines.push(t("status.beaten"));
    if (drawn.length > 0) lines.push(t("said.draw", { cards: cardList(drawn) }));
    if (before.talon_size > 0 && after.talon_size === 0) lines.push(t("said.talonGone"));
  }
  const justOut = after.out.filter((seat) => !before.out.includes(seat));
  return [
    ...lines,
    ...justOut.map((seat) => t("said.out", { you: String(seat === after.seat), name: nameOf(players[seat]) })),
  ];
}
