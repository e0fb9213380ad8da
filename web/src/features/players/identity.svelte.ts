import { language } from "../../i18n";
import { IN_TELEGRAM, miniApp } from "../../lib/miniApp";
import { load, save } from "../../lib/storage";
import { ApiError, hasCode, member, request, type RequestOptions } from "../../net/http";
import { site } from "../../net/site.svelte";
import type { Me, NewPlayer, PasswordChange, Sanction, SanctionProblem, Session } from "../../protocol";
import { isSession, loadKnown, markCookieStale, renewCookie, restoreFromCookie, saveKnown } from "./known";
import type { KnownPlayer } from "./known";

/** Who plays in this tab. A new tab is the browser's last player, and becomes somebody else only by choice. */
class Identity {
  session = $state.raw<KnownPlayer | null>(null);
  /** This browser's players, the latest first. One is dropped only when their session has ended. */
  known = $state.raw(loadKnown());
  /** The profile of this tab's player, once it has been fetched. */
  me = $state.raw<Me | null>(null);
  /** The error code to show if the player was banned, or was signed out from elsewhere and has something to lose. */
  problem = $state<"banned" | "bad_token" | null>(null);
  /** Why and until when, while the problem is a ban. */
  ban = $state.raw<Sanction>();

  #restored = this.known.length > 0 ? Promise.resolve() : null;
  #cookieRenewed = Promise.resolve();

  constructor() {
    const saved = IN_TELEGRAM ? null : load("sessionStorage", "session");
    // Another tab may have signed the same player in again since this one saved its token.
    const own = isSession(saved) ? (this.known.find(({ id }) => id === saved.id) ?? saved) : this.known[0];
    if (own) this.use(own);
    else this.#restore().catch(() => {}); // it is tried again before a guest is made
    addEventListener("storage", ({ key }) => key === "durak.players" && this.#followOtherTab());
  }

  /** It only decides what is shown: the server checks the role for itself. */
  get isStaff(): boolean {
    return this.me ? this.me.role !== "player" : site.staff.includes(this.session?.id ?? "");
  }

  use(session: KnownPlayer): Session {
    if (this.session?.id !== session.id) this.me = this.problem = null;
    this.#setSession(session);
    this.#remember([session, ...loadKnown().filter(({ id }) => id !== session.id)]);
    return session;
  }

  /** Drops a session that has ended. */
  forget({ id, token, progress }: KnownPlayer): void {
    if (progress) save("localStorage", "signedOut", id);
    if (this.session?.token === token) {
      this.#setSession(null);
      this.me = null;
      this.problem = progress ? "bad_token" : null;
    }
    this.#remember(loadKnown().filter((known) => known.token !== token));
  }

  /** Whether that is the player who was last signed out in this browser, and has not come back. */
  wasSignedOut(id: string): boolean {
    return !this.known.some((player) => player.id === id) && load("localStorage", "signedOut") === id;
  }

  /** This tab's player. A guest is made only if the browser knows nobody. */
  async ensure(): Promise<Session> {
    if (!this.session) await this.#restore();
    const player = this.session ?? this.known[0];
    return player ? this.use(player) : this.startAsGuest();
  }

  /** Does the work as this tab's player. If their session has ended and had nothing to lose, it is done as the next. */
  async withPlayer<T>(work: (session: Session) => Promise<T>): Promise<T> {
    const session = await this.ensure();
    try {
      return await work(session);
    } catch (error) {
      if (!hasCode(error, "bad_token")) throw error;
      this.forget(session);
      // Someone who has been signed out is told so, rather than left to earn XP as another.
      if (this.problem) throw error;
      return work(await this.ensure());
    }
  }

  async startAsGuest(guest: NewPlayer = {}): Promise<Session> {
    if (miniApp.signIn) return this.use(await miniApp.signIn()); // one Telegram user is one player
    const body: NewPlayer = { language: language(), ...guest };
    return this.use(await request<Session>("/players", { body }));
  }

  /** Signs out, or deletes the profile. The browser's other tabs follow. */
  async end(path: "/sessions" | "/me"): Promise<void> {
    const { session } = this;
    await this.#cookieRenewed; // or its answer could set the cookie again after this has cleared it
    await this.request(path, { method: "DELETE" });
    if (session) this.forget(session);
    this.problem = null;
  }

  async changePassword(body: PasswordChange): Promise<void> {
    await this.request("/me/password", { method: "PUT", body });
    markCookieStale();
    this.#remember(loadKnown());
  }

  /** Calls the server as this tab's player, who is forgotten if their session has ended. */
  async request<T>(path: string, options: RequestOptions = {}): Promise<T> {
    const { session } = this;
    try {
      return await request<T>(path, { ...options, token: session?.token });
    } catch (error) {
      if (session && hasCode(error, "bad_token")) this.forget(session);
      if (session?.id === this.session?.id && hasCode(error, "banned")) {
        [this.problem, this.ban] = ["banned", sanctionIn(error)];
      }
      throw error;
    }
  }

  /** Takes in a profile that the server sent. */
  update(me: Me): void {
    if (this.session?.id !== me.id) return;
    this.me = me;
    if (this.problem === "banned") this.problem = null;
    const progress = me.xp > 0 || Boolean(me.puzzles) || me.username !== null;
    if (this.session.name !== me.name || this.session.progress !== progress) {
      this.use({ ...this.session, name: me.name, progress });
    }
  }

  /** Fetches `me` again. If the server can't be reached, the screen does without it. */
  async refresh(): Promise<void> {
    try {
      if (!this.session) await this.#restore();
      if (!this.session && !this.problem && this.known[0]) this.use(this.known[0]);
      if (this.session) this.update(await this.request<Me>("/me"));
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.code === "bad_token") await this.refresh();
    }
  }

  /** Asks the cookie, once, for the players whom the storage has lost. */
  #restore(): Promise<void> {
    return (this.#restored ??= restoreFromCookie().then(
      (sessions) => {
        const known = loadKnown();
        this.#remember([...known, ...sessions.filter(({ id }) => !known.some((player) => player.id === id))]);
        if (!this.session && this.known[0]) this.use(this.known[0]);
      },
      (error) => {
        this.#restored = null;
        throw error;
      },
    ));
  }

  #followOtherTab(): void {
    const [before, own] = [this.known, this.session];
    this.known = loadKnown();
    if (!own) return;
    const now = this.known.find(({ id }) => id === own.id);
    if (now) this.#setSession(now);
    else if (before.some(({ id }) => id === own.id)) void this.refresh(); // signed out, as the server will confirm
  }

  #setSession(session: KnownPlayer | null): void {
    this.session = session;
    member.token = session?.token;
    save("sessionStorage", "session", session);
  }

  #remember(players: KnownPlayer[]): void {
    this.known = players;
    saveKnown(players);
    // The old cookie has to be read before it is replaced. After a failure, the next change or visit tries again.
    this.#cookieRenewed = this.#cookieRenewed
      .then(() => this.#restore())
      .then(() => renewCookie(this.known))
      .catch(() => {});
  }
}

/** The mute or ban for which the server refused something. */
export const sanctionIn = (error: unknown): Sanction | undefined =>
  error instanceof ApiError ? (error.body as Partial<SanctionProblem>).sanction : undefined;

export const identity = new Identity();
