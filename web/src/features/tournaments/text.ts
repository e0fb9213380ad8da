import { language } from "../../i18n";
import { withTags } from "../../lib/namesakes";
import { tournaments as t } from "../../locales";
import { botNames, nameOf } from "../../locales/names";
import type { Tournament, TournamentSummary } from "../../protocol";

const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];

export const pointsText = (points: number): string => t("points", { points });
export const pointsInWords = (points: number): string => t("points.long", { points: Math.round(points * 100) / 100 });

/** A name that staff or a ban have hidden is empty. */
export const titleOf = ({ name }: { name: string }): string => name || t("untitled");

/** With namesakes tagged, and a word for those who have no name. */
export const named = <T extends { player: string | null; name: string }>(people: T[]): T[] =>
  withTags(people, botNames()).map((each) => ({ ...each, name: nameOf({ ...each, bot: null }) }));

export function statusText({ status, round, rounds }: Tournament | TournamentSummary): string {
  if (status === "playing") return t("status.round", { round, rounds });
  return t(status === "finished" && round === 0 ? "status.cancelled" : `status.${status}`);
}

/** In the reader's own time zone, which `long` names. */
export function startText(startsAt: string, length: "short" | "long" = "short"): string {
  const start = new Date(startsAt);
  return new Intl.DateTimeFormat(language(), {
    weekday: length,
    day: "numeric",
    month: length,
    year: start.getFullYear() === new Date().getFullYear() ? undefined : "numeric",
    hour: "numeric",
    minute: "2-digit",
    timeZoneName: length === "long" ? "short" : undefined,
  }).format(start);
}

/** Minutes and seconds within an hour, and otherwise the two largest units. */
export function countdownText(seconds: number): string {
  const [days, hours] = [Math.floor(seconds / DAY), Math.floor((seconds % DAY) / HOUR)];
  const minutes = Math.floor((seconds % HOUR) / MINUTE);
  if (days) return t("time.days", { days, hours });
  return hours ? t("time.hours", { hours, minutes }) : `${minutes}:${String(seconds % MINUTE).padStart(2, "0")}`;
}

/** What a `datetime-local` field holds for that moment. */
export const localInput = (time: Date): string =>
  new Date(time.getTime() - time.getTimezoneOffset() * MINUTE * 1000).toISOString().slice(0, 16);
