import { untrack } from "svelte";
import { currentPath, navigate } from "../../app/router.svelte";
import { ApiError } from "../../net/http";
import { ReconnectingSocket, type WithoutId } from "../../net/socket.svelte";
import type { Chat, LobbyClientMessage, LobbyServerMessage, LobbyState } from "../../protocol";
import type { Offer, OpenSeek, People, PeopleChanged, Pool, RoomSummary, Session } from "../../protocol";
import { identity } from "../players/identity.svelte";
import { RememberedSeek } from "./rememberedSeek";
import { tagged } from "./text";

type Command = WithoutId<LobbyClientMessage>;
type Socket = ReconnectingSocket<LobbyState, Command, LobbyServerMessage>;

type Place = { path: string; game: "practice" | "people" | null };

export const HOME: Place = { path: "/", game: null };

/** The lobby's socket, which stays open on every screen, and all that it has told this tab. */
class Lobby {
  tables = $state.raw<RoomSummary[] | null>(null);
  /** Null until a screen has asked for them with `followPeople`. */
  people = $state.raw<People | null>(null);
  chat = $state.raw<Chat | null>(null);
  /** The player's seek. It shows at once, and stays while the connection is being restored. */
  seek = $state.raw<Pool | null>(null);
  /** When it began, by `performance.now()`. */
  seekBegan = $state(0);
  /** Why the seek has begun again or has ended, if it was not the player's doing. */
  note = $state<"calledOff" | "lapsed" | null>(null);
  /** The game that this tab is playing. The room's screen sets it. */
  game = $state<"practice" | "people" | null>(null);

  /** Where the player asked for a table. If they are still there, they go to it unasked. */
  #waitsAt: Place | null = null;
  /** The room's socket says so a moment before the lobby's. */
  #calledOff = $state<string | null>(null);
  #socket = $state.raw<Socket | null>(null);
  #token: string | null | undefined;
  #peopleFollowers = $state(0);
  #chatRoom = $state<string | null>(null);
  #knownPeople: People | null = null;
  #justJoined = false;
  #seekChanges = 0;
  readonly #remembered = new RememberedSeek();

  get state(): LobbyState | null {
    return this.#socket?.state ?? null;
  }

  get online(): boolean {
    return this.#socket?.online ?? false;
  }

  /** The error code, once an attempt to connect has failed. */
  get problem(): string | null {
    return this.#socket?.ended ?? this.#socket?.lastError ?? null;
  }

  /** The code of the table that waits for the player, unless this tab is at it. */
  get table(): string | null {
    const room = this.state?.room;
    return room && room !== this.#calledOff && currentPath() !== `/r/${room}` ? room : null;
  }

  /** The challenges and invitations to the player. */
  get offers(): Offer[] {
    const invitations = this.state?.invitations.filter(({ room }) => currentPath() !== `/r/${room}`);
    return tagged([...(this.state?.challenges ?? []), ...(invitations ?? [])], "player");
  }

  get seekers(): OpenSeek[] {
    return this.state?.seekers ?? [];
  }

  /** For the app to call once, as it mounts. */
  start(): void {
    $effect(() => {
      const token = identity.session?.token ?? null;
      untrack(() => this.#connect(token));
    });
    $effect(() => {
      if (this.#socket?.ended) untrack(() => void identity.refresh());
    });
    $effect(() => {
      const follow = { people: this.#peopleFollowers > 0, changes: true, chat: this.#chatRoom };
      if (this.online && this.#token) untrack(() => void this.#socket?.send({ type: "follow", ...follow }));
    });
    document.addEventListener("visibilitychange", () => {
      if (this.#token) void this.#socket?.send({ type: "in_view", on: !document.hidden });
    });
    $effect(() => {
      if (this.seek && this.online && identity.session) return this.#remembered.keep(identity.session.id, this.seek);
    });
  }

  /** For an effect: keeps `people` fresh while it lasts. */
  followPeople(): () => void {
    untrack(() => this.#peopleFollowers++);
    return () => this.#peopleFollowers--;
  }

  /** For an effect: keeps `chat` fresh while it lasts. */
  followChat(room: string): () => void {
    this.#chatRoom = room;
    return () => (this.#chatRoom = this.chat = null);
  }

  /** Sends it as this tab's player, or else as a new guest. Throws `ApiError` if it is refused. */
  async send(command: Command): Promise<void> {
    const sendAs = async ({ token }: Session) => {
      const answer = await this.#connect(token).send(command);
      if (answer.type === "error") throw new ApiError(answer);
    };
    // Any other command is about what one player has, such as a challenge or a friend.
    await (command.type === "seek" ? identity.withPlayer(sendAs) : sendAs(await identity.ensure()));
  }

  /** Sends a challenge or accepts one, and stays ready to go to its table. */
  play(command: Command & { type: "challenge" | "accept" }): Promise<void> {
    this.#waitsAt = { path: currentPath(), game: this.game };
    return this.send(command);
  }

  startSeek(pool: Pool, waitsAt: Place = { path: currentPath(), game: this.game }): Promise<void> {
    this.#waitsAt = waitsAt;
    this.seekBegan = performance.now();
    return this.#changeSeek(pool, { type: "seek", ...pool });
  }

  cancelSeek(): Promise<void> {
    this.#waitsAt = null;
    return this.#changeSeek(null, { type: "cancel" });
  }

  declineTable(room: string): Promise<void> {
    return this.#changeSeek(null, { type: "decline_table", room });
  }

  /** Goes to the table if the player is waiting for it and looking, since it deals once all are there. */
  goIfWaiting(room: string): boolean {
    const waits = this.#waitsAt?.path === currentPath() && this.#waitsAt.game === this.game && !document.hidden;
    this.#waitsAt = null;
    if (waits) navigate(`/r/${room}`);
    return waits;
  }

  /** Goes home from a table that somebody else has called off. */
  returnFrom(room: string): void {
    [this.#calledOff, this.#waitsAt, this.note] = [room, HOME, "calledOff"];
    navigate("/", { replace: true });
  }

  async #changeSeek(seek: Pool | null, command: Command): Promise<void> {
    [this.seek, this.note] = [seek, null];
    this.#remembered.forget();
    this.#seekChanges++;
    try {
      await this.send(command);
    } finally {
      if (--this.#seekChanges === 0) this.seek = this.state?.seek ?? null;
    }
  }

  #connect(token: string | null): Socket {
    if (this.#socket && token === this.#token) return this.#socket;
    this.#socket?.close();
    this.#token = token;
    this.people = this.#knownPeople = this.chat = null;
    if (!this.#seekChanges) this.seek = null;
    const socket: Socket = new ReconnectingSocket("/lobby/socket", "lobby", () => {
      this.#justJoined = true;
      return { type: "join", token: token ?? undefined, in_view: !document.hidden };
    });
    socket.subscribe((message) => this.#receive(message));
    return (this.#socket = socket);
  }

  #receive(message: LobbyServerMessage): void {
    if (message.type === "people") this.#showPeople(message);
    else if (message.type === "people_changed" && this.#knownPeople)
      this.#showPeople(changed(this.#knownPeople, message));
    else if (message.type === "chat" && message.room === this.#chatRoom)
      this.chat = { ...message, lines: tagged(message.lines, "player") };
    if (message.type !== "lobby") return;
    this.tables = message.tables ?? this.tables;
    const justJoined = this.#justJoined;
    this.#justJoined = false;
    if (message.seek_ms !== null) this.seekBegan = performance.now() - message.seek_ms;
    if (this.#seekChanges) return;
    // The server ends a seek with its socket, but a reload or a tunnel should not.
    const lost = justJoined && !message.seek && !message.busy && this.#remembered.read(identity.session?.id);
    if (lost && lost !== "lapsed") return void this.startSeek(lost, HOME).catch(() => (this.note = "lapsed"));
    if (lost) this.note = lost;
    if (message.room && message.room !== this.#calledOff) this.note = null;
    if (!message.seek) this.#remembered.forget();
    this.seek = message.seek;
  }

  #showPeople(people: People): void {
    this.#knownPeople = people;
    this.people = { ...people, people: tagged(people.people, "id") };
  }
}

function changed(list: People, { people, gone }: PeopleChanged): People {
  const byId = new Map([...list.people, ...people].map((person) => [person.id, person]));
  return { ...list, people: [...byId.values()].filter(({ id }) => !gone.includes(id)) };
}

export const lobby = new Lobby();
