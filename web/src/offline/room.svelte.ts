import { tagNamesakes } from "../locales/names";
import type { Answer, Command, Connection } from "../net/connection.svelte";
import { ApiError } from "../net/http";
import type { ServerMessage, State } from "../protocol";
import { callPython, now } from "./calls";
import { forgetOrder, keepGame, loadRoom, orderFor, saveRoom, type FinishedGame } from "./saved";

interface Step {
  state: State | null;
  saved: string | null;
  finished: FinishedGame | null;
  next_tick: number | null;
}

/**
 * A room that runs on this device. As on a server, each step is stored before it is shown, and the tab that opened the
 * room last has the seat.
 */
export class OfflineRoom implements Connection {
  readonly offline = true;
  readonly online = true;
  state = $state.raw<State | null>(null);
  receivedAt = $state(0);
  /** Why the room has stopped, as an error code. */
  ended = $state<string | null>(null);

  readonly #code: string;
  readonly #join: () => { name: string; auto_pass: boolean };
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing renders it
  readonly #listeners = new Set<(message: ServerMessage) => void>();
  /** Aborted when the room stops, so that a step which is still on its way is dropped. */
  #visit = new AbortController();
  /** The time of the stored room's last step. If that changes, another tab has the seat. */
  #storedAt: number | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(code: string, join: () => { name: string; auto_pass: boolean }) {
    this.#code = code;
    this.#join = join;
    this.connect();
  }

  /** Opens the room as it is stored, which takes the seat back from another tab. */
  connect(): void {
    this.close();
    this.#visit = new AbortController();
    this.state = this.ended = null;
    const [stored, order] = [loadRoom(this.#code), orderFor(this.#code)];
    if (!stored && !order) return this.#end("no_saved_game");
    this.#storedAt = stored?.at;
    addEventListener("storage", () => this.state && this.#checkSeat(), { signal: this.#visit.signal });
    void this.#run("open_room", { ...this.#join(), stored: stored && JSON.stringify(stored), order });
  }

  async send(command: Command): Promise<Answer> {
    const id = command.type;
    try {
      const state = await this.#step("command", { message: { ...command, id } });
      if (state && command.type === "leave") this.discard();
      return state ?? { type: "error", id, code: this.ended ?? "replaced", message: "" };
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.code === "internal") this.#end(error.code);
      const refusal = { type: "error", id, code: error.code, message: error.message } as const;
      this.#tell(refusal);
      return refusal;
    }
  }

  subscribe(listener: (message: ServerMessage) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  close(): void {
    this.#visit.abort();
    clearTimeout(this.#timer);
  }

  discard(): void {
    this.close();
    saveRoom(this.#code, null);
  }

  async #run(name: "open_room" | "tick", values: object): Promise<void> {
    const { signal } = this.#visit;
    try {
      await this.#step(name, values);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (!signal.aborted) this.#end(error.code);
    }
  }

  async #step(name: string, values: object): Promise<State | null> {
    const { signal } = this.#visit;
    if (signal.aborted) return null;
    const step = await callPython<Step>(name, { code: this.#code, ...values });
    if (signal.aborted) return null;
    if (!this.#checkSeat()) {
      // The other tab moved on while Python was starting here.
      if (name === "open_room") this.connect();
      return null;
    }
    if (step.finished) keepGame(step.finished);
    if (step.saved) this.#store(step.saved);
    if (step.state) this.#show(step.state);
    clearTimeout(this.#timer);
    if (step.next_tick !== null) {
      this.#timer = setTimeout(() => this.#run("tick", {}), Math.ceil(Math.max(0, step.next_tick - now()) * 1000));
    }
    return step.state;
  }

  #store(text: string): void {
    const room = JSON.parse(text);
    saveRoom(this.#code, room);
    this.#storedAt = room.at;
    if (orderFor(this.#code)) forgetOrder();
  }

  #show(state: State): void {
    state.room.seats = tagNamesakes(state.room.seats);
    this.state = state;
    this.receivedAt = performance.now();
    this.#tell(state);
  }

  #tell(message: ServerMessage): void {
    for (const listener of this.#listeners) listener(message);
  }

  #checkSeat(): boolean {
    const stored = loadRoom(this.#code);
    if (stored?.at !== this.#storedAt) this.#end(stored ? "replaced" : "no_saved_game");
    return this.ended === null;
  }

  #end(code: string): void {
    this.close();
    this.ended = code;
  }
}
