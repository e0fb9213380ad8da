/** The players that this browser remembers, the latest first: in its storage, and behind that in a cookie. */
import { IN_TELEGRAM } from "../../lib/miniApp";
import { load, save } from "../../lib/storage";
import { request } from "../../net/http";
import type { BrowserSessions, BrowserTokens, Session } from "../../protocol";

export interface KnownPlayer extends Session {
  /** Whether the profile was last seen with XP or a sign-in name, which would be missed. */
  progress?: boolean;
}

const MOST_IN_COOKIE = 50;

export const isSession = (value: unknown): value is Session =>
  ["id", "token", "name"].every((field) => typeof (value as Record<string, unknown> | null)?.[field] === "string");

// A browser may drop the storage of an open page. Without this copy, the page would then empty the cookie too.
let lastSeen: KnownPlayer[] = [];

export function loadKnown(): KnownPlayer[] {
  // Telegram says who is playing at each launch, and the accounts on one device share its storage.
  const saved = IN_TELEGRAM ? null : load("localStorage", "players");
  if (Array.isArray(saved)) lastSeen = saved.filter(isSession);
  return lastSeen;
}

export function saveKnown(players: KnownPlayer[]): void {
  lastSeen = players;
  if (!IN_TELEGRAM) save("localStorage", "players", players);
}

export async function restoreFromCookie(): Promise<Session[]> {
  if (IN_TELEGRAM) return [];
  return (await request<BrowserSessions>("/sessions/cookie", { method: "POST" })).sessions;
}

/** Has the server set the cookie again when the players have changed, and once a month so that it never expires. */
export async function renewCookie(players: KnownPlayer[]): Promise<void> {
  const body: BrowserTokens = { tokens: players.slice(0, MOST_IN_COOKIE).map(({ token }) => token) };
  const version = [new Date().getMonth(), ...body.tokens.map((token) => token.slice(0, 6))].join();
  if (IN_TELEGRAM || load("localStorage", "cookie") === version) return;
  if (players.length > 0) await request("/sessions/cookie", { method: "PUT", body });
  save("localStorage", "cookie", version);
}

/** For when the server has revoked the cookie. */
export const markCookieStale = (): void => void save("localStorage", "cookie", null);
