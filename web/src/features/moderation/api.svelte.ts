import type { RequestOptions } from "../../net/http";
import type { Action, ActionResult, FiledReport } from "../../protocol";
import { identity } from "../players/identity.svelte";

/** How many changes this tab has made. Whatever shows their results reads it, to be fetched again after each. */
export const actionsTaken = $state({ count: 0 });

export async function change<T>(path: string, options: RequestOptions): Promise<T> {
  const result = await identity.request<T>(`/moderation${path}`, options);
  actionsTaken.count++;
  return result;
}

export const act = (body: Action) => change<ActionResult>("/actions", { body });

/** The page of the tournament or the season that was reported. */
export const titlePath = ({ reason, tournament }: FiledReport) => `/${reason === "season" ? "s" : "t"}/${tournament}`;

/** The path for a `Fetched` that follows this tab's changes. */
export function followed(path: string): string {
  void actionsTaken.count;
  return `/moderation${path}`;
}
