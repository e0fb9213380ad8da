import { CLOSE_FINAL, type ErrorMessage, type Problem } from "../protocol";

export type WithoutId<Message> = Message extends { id: string } ? Omit<Message, "id"> : never;

interface Tagged {
  type: string;
  ack?: string | null;
}

const IDLE_MS = 10_000;
const UNANSWERED_MS = 2_000;
const DEAD_MS = 4_000;
const FIRST_RETRY_MS = 300;
const LONGEST_RETRY_MS = 3_000;

const isError = (message: Tagged): message is ErrorMessage => message.type === "error";

/** `crypto.randomUUID` is missing over plain HTTP. */
function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("-");
}

/**
 * A socket that keeps itself connected until it is closed or the server ends it. The server answers its join with a
 * `State`, and each `Command` with a state or an error. `Message` is all that the server may send.
 */
export class ReconnectingSocket<State extends Tagged, Command, Message extends Tagged> {
  state = $state.raw<State | null>(null);
  online = $state(false);
  receivedAt = $state(0);
  /** Why the server ended the connection for good, as an error code. */
  ended = $state<string | null>(null);
  /** Why the last attempt failed, as an error code, while the attempts go on. */
  lastError = $state<string | null>(null);

  #socket: WebSocket | null = null;
  #probe: AbortController | null = null;
  #failures = 0;
  /** What happens if nothing arrives first: a ping, giving the socket up, or the next attempt. */
  #timer: ReturnType<typeof setTimeout> | undefined;
  #deadline = 0;
  #latest: { id: string; asked: string; answer: Promise<State | ErrorMessage> } | undefined;
  readonly #url: string;
  readonly #stateType: State["type"];
  readonly #join: () => object;
  /* eslint-disable svelte/prefer-svelte-reactivity -- nothing renders these */
  readonly #unanswered = new Map<string, { text: string; resolve: (answer: State | ErrorMessage) => void }>();
  readonly #listeners = new Set<(message: Message) => void>();
  /* eslint-enable svelte/prefer-svelte-reactivity */
  readonly #closed = new AbortController();

  constructor(path: string, stateType: State["type"], join: () => object) {
    this.#url = `${location.origin.replace(/^http/, "ws")}/api${path}`;
    this.#stateType = stateType;
    this.#join = join;
    // A socket can die unnoticed while a phone is locked or changes network.
    const { signal } = this.#closed;
    for (const event of ["online", "offline", "pageshow"]) addEventListener(event, () => this.#wake(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake(), { signal });
    this.connect();
  }

  /** Connects now, which in a room also takes the seat back from another tab. */
  connect(): void {
    this.#drop();
    this.ended = null;
    const socket = (this.#socket = new WebSocket(this.#url));
    let refusal = "unreachable";
    socket.onopen = () => this.#transmit(JSON.stringify(this.#join()));
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data) as Message;
      if (isError(message) && message.id === null) refusal = message.code;
      this.#receive(message);
    };
    socket.onclose = ({ code }) => (code === CLOSE_FINAL ? this.#end(refusal) : this.#retry(refusal));
    this.#after(IDLE_MS, () => this.#retry());
  }

  send(command: Command): Promise<State | ErrorMessage> {
    const [id, asked] = [randomId(), JSON.stringify(command)];
    if (this.ended) return Promise.resolve({ type: "error", id, code: this.ended, message: "" });
    // Somebody who presses again because the answer is slow means it once.
    if (this.#latest?.asked === asked && this.#unanswered.has(this.#latest.id)) return this.#latest.answer;
    const answer = new Promise<State | ErrorMessage>((resolve) => {
      const text = JSON.stringify({ ...command, id });
      this.#unanswered.set(id, { text, resolve });
      if (!this.online) return;
      this.#transmit(text);
      this.#sooner(UNANSWERED_MS, () => this.#ping());
    });
    this.#latest = { id, asked, answer };
    return answer;
  }

  subscribe(listener: (message: Message) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  close(): void {
    this.#closed.abort();
    this.#drop();
  }

  /** Lets a subclass change each state before anyone sees it. */
  protected prepare?(state: State): void;

  #isState(message: Tagged): message is State {
    return message.type === this.#stateType;
  }

  #receive(message: Message): void {
    if (this.#isState(message)) {
      this.prepare?.(message);
      this.state = message;
      this.receivedAt = performance.now();
      if (!this.online) for (const { text } of this.#unanswered.values()) this.#transmit(text);
      this.online = true;
      this.#failures = 0;
      this.lastError = null;
    }
    if (this.online) this.#after(IDLE_MS, () => this.#ping());
    if (message.type === "pong") return;
    if (this.#isState(message) || isError(message)) {
      const id = (isError(message) ? message.id : message.ack) ?? "";
      this.#unanswered.get(id)?.resolve(message);
      this.#unanswered.delete(id);
    }
    for (const listener of this.#listeners) listener(message);
  }

  #wake(): void {
    if (this.online) this.#ping();
    else if (!this.ended && !this.#socket) this.connect();
  }

  /** A socket that is closing takes nothing. What is unanswered is sent again after the next connection. */
  #transmit(text: string): void {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(text);
  }

  #ping(): void {
    this.#transmit(JSON.stringify({ type: "ping" }));
    this.#after(DEAD_MS, () => this.#retry());
  }

  #retry(lastError = "unreachable"): void {
    this.#drop();
    this.lastError = lastError;
    const wait = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#failures++);
    // The first attempt needs no fetch, which could be sent on a kept-alive connection that has died too.
    const attempt = this.#failures === 1 ? () => this.connect() : () => this.#connectOnceUp();
    // The jitter keeps a restarted server from meeting all its clients at once.
    this.#after(wait * (0.5 + Math.random() / 2), attempt);
  }

  /** Firefox holds each new socket back for longer after a failed one, up to a minute. It does not do so to a fetch. */
  async #connectOnceUp(): Promise<void> {
    this.#drop();
    const { signal } = (this.#probe = new AbortController());
    this.#after(DEAD_MS, () => this.#retry());
    const response = await fetch("/healthz", { signal }).catch(() => null);
    const problem: Problem | null = await response?.json().catch(() => null);
    if (signal.aborted) return;
    // A proxy may keep this address to itself, which shows that the proxy at least is up.
    if (response && response.status < 500) this.connect();
    else this.#retry(problem?.code);
  }

  #end(code: string): void {
    this.#drop();
    this.ended = code;
    for (const [id, { resolve }] of this.#unanswered) resolve({ type: "error", id, code, message: "" });
    this.#unanswered.clear();
  }

  #drop(): void {
    clearTimeout(this.#timer);
    this.#probe?.abort();
    this.online = false;
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  #after(ms: number, action: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, ms);
    this.#deadline = performance.now() + ms;
  }

  #sooner(ms: number, action: () => void): void {
    if (performance.now() + ms < this.#deadline) this.#after(ms, action);
  }
}
