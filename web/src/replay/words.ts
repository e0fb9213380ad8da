/** What a replay and its review say. */
import { suitOf } from "../cards/cards";
import { indexOf } from "../cards/deck";
import { language } from "../i18n";
import { playerName } from "../lib/names";
import { t } from "../locales/replay";
import { t as tableText } from "../locales/table";
import type { Decision, GameSeat, Mark, RecordProblem } from "../protocol";
import { parse } from "../table/moves";

export const SIGNS: Record<Mark, string> = { inaccuracy: "?!", mistake: "?", blunder: "??" };
const SYMBOLS = { C: "♣", D: "♦", H: "♥", S: "♠" };

/** The selector keeps a phone from drawing the suit as an emoji. */
const cardText = (card: string) => `${indexOf(card)}${SYMBOLS[suitOf(card)]}\ufe0e`;

export const percent = (chance: number) => new Intl.NumberFormat(language(), { style: "percent" }).format(chance);

export const dateText = (seconds: number) =>
  new Intl.DateTimeFormat(language(), { dateStyle: "medium", timeStyle: "short" }).format(seconds * 1000);

/** Whoever has no name, in a record or after deleting their profile, goes by their seat. */
export const seatNames = (seats: GameSeat[]) =>
  seats.map(({ name, bot }, seat) => (name.trim() ? playerName(name, bot !== null) : t("seat", { number: seat + 1 })));

export function moveText(text: string): string {
  if (text === "wait") return t("move.wait");
  const { kind, cards, target } = parse(text);
  return t(`move.${kind}`, { cards: cards.map(cardText).join(" "), target: target ? cardText(target) : "" });
}

export const changeText = (before: number, after: number) => `${percent(before)} → ${percent(after)}`;

/** The better move and why, and what best play would force. */
export function verdictText({ better, reason, forced, forced_after }: Decision): string {
  const thrownAway = forced && forced_after && forced !== forced_after;
  return [
    better && t("better", { move: moveText(better) }),
    forced && (thrownAway ? t("forced.lost", { forced, after: forced_after }) : t("forced", { forced })),
    reason && t(`reason.${reason.code}`, { card: cardText(reason.card) }),
  ]
    .filter(Boolean)
    .join(" ");
}

/** The server's own sentence is the most exact, but it is English. */
export function faultText({ message, cause, line, move, part }: RecordProblem): string {
  if (language() === "en") return message.charAt(0).toUpperCase() + message.slice(1);
  const [own, refusal] = [`fault.${cause}`, `refusal.${cause}`];
  const isRefusal = tableText.has(refusal) && !t.has(own);
  const text = isRefusal ? tableText(refusal, { limit: 0 }) : t(t.has(own) ? own : "fault.other", { part });
  if (move) return t("fault.move", { move, part, text });
  return line ? t("fault.line", { line, text }) : text;
}
