import { seasons as t } from "../../locales";

export const progressText = (played: number, ended: boolean): string =>
  `${t(ended ? "ended" : "running")} · ${t("played", { count: played })}`;
