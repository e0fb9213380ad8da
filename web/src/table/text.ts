/** What the table says about the game, in the hint line and to screen readers. */
import { cardName, cardText } from "../cards/deck";
import { holds, parse, type Move } from "../game/moves";
import { boutEnded, cardsOn, catchBetween, movesBetween, type Player, type BoardState } from "../game/states";
import { listOf } from "../i18n/format";
import { errorText, refusals, table as t } from "../locales";
import { nameOf, splitTag } from "../locales/names";
import type { Catch } from "../protocol";

const LONGEST_NAME = 13;

/** Keeps a sentence within the hint line. */
function shortened(fullName: string): string {
  const [name, tag] = splitTag(fullName);
  const letters = [...name];
  if (letters.length + tag.length <= LONGEST_NAME) return fullName;
  const kept = letters.slice(0, LONGEST_NAME - 2 - tag.length);
  return `${kept.join("").trim()}…${tag}`;
}

const cardList = (cards: string[]) => listOf(cards.map(cardName));

const cardsOf = ({ cards, target }: Move) => ({ cards: cardList(cards), target: target ? cardName(target) : "" });

export function refusalText(code: string, game: BoardState): string {
  return refusals.has(code) ? refusals(code, { limit: game.limit }) : errorText(code);
}

export function hintText(move: Move): string {
  // The hint line has no room for the names of a whole set.
  if (move.cards.length > 2) return t("hint.set", { kind: move.kind, count: move.cards.length });
  return t(`hint.${move.kind}`, cardsOf(move));
}

/** The question before a false move or a call. */
export function cheatText({ kind, cards: [card = ""], target }: Move): string {
  if (kind === "catch") return t("cheat.ask.catch", { card: cardText(target ?? "") });
  return t(target ? "cheat.ask.cover" : "cheat.ask.attack", {
    card: cardText(card),
    target: target ? cardText(target) : "",
  });
}

export function catchText(call: Catch, me: number | null, players: Player[], spell: (card: string) => string): string {
  const [caller, cheat] = [call.seat, call.laid_by].map((seat) => shortened(nameOf(players[seat])));
  const you = me === call.seat ? "caller" : me === call.laid_by ? "cheat" : "other";
  return t(call.right ? "cheat.right" : "cheat.wrong", {
    you,
    caller: caller ?? "",
    cheat: cheat ?? "",
    card: spell(call.card),
  });
}

/** What to do with the cards that the player has picked. */
export function choiceText(selected: string[], uses: Move[], moves: Move[]): string {
  const can = (kind: Move["kind"]) => uses.some((move) => move.kind === kind);
  const covers = uses.filter((move) => move.kind === "cover").length;
  const larger = moves.find((move) => move.cards.length > selected.length && holds(move, selected));
  if (can("show")) return t(can("transfer") ? "choice.transferOrShow" : "choice.show", { cover: String(covers > 0) });
  if (can("transfer"))
    return t(covers > 0 ? "choice.coverOrTransfer" : larger ? "choice.transferOrMore" : "choice.transfer");
  if (can("swap")) return t(uses.length > 1 ? "choice.playOrSwap" : "choice.swap");
  if (covers > 0) return t(covers > 1 ? "choice.whichCover" : "choice.cover");
  if (uses.length === 0) return t("choice.finishSet");
  return t(larger ? "choice.attackOrMore" : "choice.attack");
}

/** What the game is waiting for. */
export function statusText(game: BoardState, players: Player[], moves: Move[]): string {
  const name = (seat: number) => shortened(nameOf(players[seat]));
  const can = (kind: Move["kind"]) => moves.some((move) => move.kind === kind);
  const defender = name(game.defender);
  const defending = game.seat === game.defender;

  if (game.result) return t("status.over");
  if (game.paused) return t("status.paused");
  if (game.turn === null) {
    return game.taking ? t(defending ? "status.youTook" : "status.took", { name: defender }) : t("status.beaten");
  }
  if (game.last_look) return t(game.cheating_moves?.length ? "status.lastLook.call" : "status.lastLook");
  if (can("swap")) return t("status.maySwap", { next: can("take") ? "defend" : can("pass") ? "pass" : "lead" });
  if (can("show")) return t("status.mayShow", { cover: String(can("cover")) });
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

/** What happened between two states, a sentence at a time. */
export function announcements(before: BoardState | null, after: BoardState, players: Player[]): string[] {
  const who = (seat: number) => ({ you: String(seat === after.seat), name: nameOf(players[seat]) });
  if (before?.id !== after.id) {
    const dealt = after.dealer === null ? [] : [t("said.dealt", who(after.dealer))];
    return [...dealt, t("said.trumps", { suit: after.trump })];
  }
  const lines = movesBetween(before, after).map(({ seat, move: text }) => {
    const move = parse(text);
    const trump = move.kind === "swap" && before.trump_card ? cardName(before.trump_card) : "";
    return t(`said.${move.kind}`, { ...who(seat), ...cardsOf(move), trump });
  });
  const call = catchBetween(before, after);
  if (call) lines.push(catchText(call, after.seat, players, cardName));
  if (boutEnded(before, after) && after.last_bout) {
    const lay = cardsOn(after.last_bout.table);
    const drawn = after.hand.filter((card) => !before.hand.includes(card) && !lay.includes(card));
    if (!after.last_bout.taken) lines.push(t("status.beaten"));
    if (drawn.length > 0) lines.push(t("said.draw", { cards: cardList(drawn) }));
    if (before.talon_size > 0 && after.talon_size === 0) lines.push(t("said.talonGone"));
  }
  const justOut = after.out.filter((seat) => !before.out.includes(seat));
  return [...lines, ...justOut.map((seat) => t("said.out", who(seat)))];
}
