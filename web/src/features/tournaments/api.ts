import { ReconnectingSocket } from "../../net/socket.svelte";
import type { ErrorMessage, Follow, Pong, TableCall, Tournament } from "../../protocol";
import { identity } from "../players/identity.svelte";

export type Feed<State extends Tournament | TableCall> = ReconnectingSocket<State, never, State | ErrorMessage | Pong>;

function follow<State extends Tournament | TableCall>(code: string, type: State["type"], token?: string): Feed<State> {
  const join: Follow = { type: "join", token, calls: type === "call" };
  return new ReconnectingSocket(`/tournaments/${code}/socket`, type, () => join);
}

export const followPage = (code: string, token?: string) => follow<Tournament>(code, "tournament", token);
export const followCalls = (code: string, token?: string) => follow<TableCall>(code, "call", token);

type Action = "join" | "withdraw" | "next" | "remove" | "rounds" | "end";

/** The page shows the change when its socket brings it, so that an answer can't overtake a later state. */
export const act = ({ code }: Tournament, action: Action, body: object = {}) =>
  identity.request<Tournament>(`/tournaments/${code}/${action}`, { body });
