import { language } from "../../i18n";
import { load, save } from "../../lib/storage";
import { hasCode, request, type RequestOptions } from "../../net/http";
import type { Credentials, Me, NewPlayer, Session } from "../../protocol";

const MOST_KNOWN = 8;

const isSession = (value: unknown): value is Session =>
  ["id", "token", "name"].every((field) => typeof (value as Record<string, unknown> | null)?.[field] === "string");

function loadKnown(): Session[] {
  const saved = load("localStorage", "players");
  return Array.isArray(saved) ? saved.filter(isSession) : [];
}

/** Who plays in this tab. The browser also remembers its recent players, so that a new tab can continue as one. */
class Identity {
  session = $state.raw<Session | null>(null);
  /** This browser's players, the latest first. */
  known = $state.raw(loadKnown());
  /** The profile of `candidate`, once it has been fetched. */
  me = $state.raw<Me | null>(null);

  #inOtherTabs: string[] = [];

  constructor() {
    const saved = load("sessionStorage", "session");
    if (isSession(saved)) this.use(saved);
    addEventListener("storage", () => (this.known = loadKnown()));

    // A new tab asks with null, and each open tab answers with its player's id.
    const tabs = new BroadcastChannel("durak.tabs");
    tabs.onmessage = ({ data }) => {
      if (data !== null) this.#inOtherTabs.push(data);
      else if (this.session) tabs.postMessage(this.session.id);
    };
    tabs.postMessage(null);
  }

  /** This tab's player or, in a new tab, the one that it offers to continue as. */
  get candidate(): Session | null {
    return this.session ?? this.known[0] ?? null;
  }

  use(session: Session): Session {
    if (this.me?.id !== session.id) this.me = null;
    this.session = session;
    save("sessionStorage", "session", session);
    this.#remember([session, ...loadKnown().filter(({ id }) => id !== session.id)]);
    return session;
  }

  forget({ token }: Session): void {
    if (this.candidate?.token === token) this.me = null;
    if (this.session?.token === token) {
      this.session = null;
      save("sessionStorage", "session", null);
    }
    this.#remember(loadKnown().filter((known) => known.token !== token));
  }

  async startAsGuest(): Promise<Session> {
    const body: NewPlayer = { language: language() };
    return this.use(await request<Session>("/players", { body }));
  }

  async signIn(body: Credentials): Promise<void> {
    this.use(await request<Session>("/sessions", { body }));
    await this.refresh();
  }

  /**
   * For a press that must not be held up by a question. Someone who comes back keeps their progress,
   * while a second tab beside an open one is a second player.
   */
  async ensure(): Promise<Session> {
    if (this.session) return this.session;
    const last = this.known[0];
    return last && !this.#inOtherTabs.includes(last.id) ? this.use(last) : this.startAsGuest();
  }

  /** Calls the server as `candidate`, who is forgotten if the server no longer knows them. */
  async request<T>(path: string, options: RequestOptions = {}): Promise<T> {
    const session = this.candidate;
    try {
      return await request<T>(path, { ...options, token: session?.token });
    } catch (error) {
      if (session && hasCode(error, "bad_token")) this.forget(session);
      throw error;
    }
  }

  /** Takes in a profile that the server sent. */
  update(me: Me): void {
    if (this.candidate?.id !== me.id) return;
    this.me = me;
    if (this.session && this.session.name !== me.name) this.use({ ...this.session, name: me.name });
  }

  /** Fetches `me` again. If the server can't be reached, the screen does without it. */
  async refresh(): Promise<void> {
    if (!this.candidate) return;
    try {
      this.update(await this.request<Me>("/me"));
    } catch (error) {
      if (hasCode(error, "bad_token")) await this.refresh();
    }
  }

  #remember(players: Session[]): void {
    this.known = players.slice(0, MOST_KNOWN);
    save("localStorage", "players", this.known);
  }
}

export const identity = new Identity();
