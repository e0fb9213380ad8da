/** What a replay and its review say. */
import { cardText } from "../../cards/deck";
import { parse } from "../../game/moves";
import { language } from "../../i18n";
import { percent } from "../../i18n/format";
import { refusals, replay as t } from "../../locales";
import type { Cause, Decision, Mark, RecordProblem } from "../../protocol";

export const SIGNS: Record<Mark, string> = { inaccuracy: "?!", mistake: "?", blunder: "??" };

/** The causes whose sentence says all that the kind's does. */
const SAME_AS_KIND: Partial<Record<Cause["code"], Decision["kind"]>> = {
  "trump-spent": "spent-trump",
  "trump-kept": "covered",
  "kept-card": "missed-throw-in",
};

const cardsText = (move: string) => (move === "wait" ? "" : parse(move).cards.map(cardText).join(" "));

export function moveText(text: string): string {
  if (text === "wait") return t("move.wait");
  const { kind, target } = parse(text);
  return t(`move.${kind}`, { cards: cardsText(text), target: target ? cardText(target) : "" });
}

export const changeText = (before: number, after: number) => `${percent(before)} → ${percent(after)}`;

const sentences = (...parts: (string | false | null | undefined)[]) => parts.filter(Boolean).join(" ");

export const markedText = ({ move, mark }: Decision) => t("marked", { mark: mark ?? "", move: moveText(move) });

function kindText({ kind, move, better, on_table = 0 }: Decision) {
  if (!kind || !better) return null;
  const target = better === "wait" ? null : parse(better).target;
  const cards = { cards: cardsText(move), instead: cardsText(better), target: target ? cardText(target) : "" };
  return t(`kind.${kind}.text`, { ...cards, count: on_table });
}

const causeText = ({ cause }: Decision) => cause && t(`reason.${cause.code}`, { card: cardText(cause.card) });
const betterText = ({ better }: Decision) => better && t("better", { move: moveText(better) });

function forcedText({ forced, forced_after }: Decision) {
  const thrownAway = forced && forced_after && forced !== forced_after;
  return forced && (thrownAway ? t("forced.lost", { forced, after: forced_after }) : t("forced", { forced }));
}

/** The better move, and the one thing most worth saying of it. It fits the line above the hand. */
export const verdictText = (decision: Decision) =>
  sentences(betterText(decision), forcedText(decision) || causeText(decision) || kindText(decision));

/** All that the review says of a move. */
export function lessonText(decision: Decision): string {
  const { kind, cause, refutation } = decision;
  const saidByCause = kind && cause && SAME_AS_KIND[cause.code] === kind;
  return sentences(
    betterText(decision),
    !saidByCause && kindText(decision),
    causeText(decision),
    forcedText(decision),
    refutation && t("refutation", { move: moveText(refutation) }),
  );
}

/** The server's own sentence is the most exact, but it is English. */
export function faultText({ message, cause, line, move, part }: RecordProblem): string {
  if (language() === "en") return message.charAt(0).toUpperCase() + message.slice(1);
  const own = `fault.${cause}`;
  const isRefusal = refusals.has(cause) && !t.has(own);
  const text = isRefusal ? refusals(cause, { limit: 0 }) : t(t.has(own) ? own : "fault.other", { part });
  if (move) return t("fault.move", { move, part, text });
  return line ? t("fault.line", { line, text }) : text;
}
