import { ReconnectingSocket } from "../../net/socket.svelte";
import type { ErrorMessage, Follow, Pong, TableNews, Tournament } from "../../protocol";
import { identity } from "../players/identity.svelte";

export type Feed<State extends Tournament | TableNews> = ReconnectingSocket<State, never, State | ErrorMessage | Pong>;

function follow<State extends Tournament | TableNews>(code: string, type: State["type"], join: Follow): Feed<State> {
  return new ReconnectingSocket(`/tournaments/${code}/socket`, type, () => join);
}

export const followPage = (code: string, token?: string) =>
  follow<Tournament>(code, "tournament", { type: "join", token });
export const followTable = (code: string, room: string, token?: string) =>
  follow<TableNews>(code, "table_news", { type: "join", token, room });

type Action = "join" | "check-in" | "withdraw" | "next" | "remove" | "rounds" | "organisers" | "end";

/** The page shows the change when its socket brings it, so that an answer can't overtake a later state. */
export const act = ({ code }: Tournament, action: Action, body: object = {}) =>
  identity.request<Tournament>(`/tournaments/${code}/${action}`, { body });

/** Kept by a form, so that sending it again after a lost answer makes nothing twice. */
export const newRequestId = (): string => crypto.getRandomValues(new Uint32Array(3)).join("-");
