/** Fetching for the screens that have no socket. Call these while a component is being set up. */
import { onMount, untrack } from "svelte";
import { on } from "svelte/events";
import { Task } from "../../app/task.svelte";
import { identity } from "../players/identity.svelte";

const REFRESH_MS = 15_000;

/** An answer that is kept fresh while the tab is in view, and follows a change of player. */
export class Polled<Answer> {
  value = $state.raw<Answer>();
  /** The error code of the last attempt. */
  problem = $state<string | null>(null);
  #asked = 0;
  readonly #path: string;

  constructor(path: string) {
    this.#path = path;
    const player = $derived(identity.session?.id);
    $effect(() => {
      void player;
      untrack(() => void this.refresh());
      const inView = () => document.hidden || this.refresh();
      const [timer, stop] = [setInterval(inView, REFRESH_MS), on(document, "visibilitychange", inView)];
      return () => {
        clearInterval(timer);
        stop();
      };
    });
  }

  async refresh(): Promise<void> {
    const [number, task] = [++this.#asked, new Task()];
    await task.run(async () => {
      const answer = await identity.request<Answer>(this.#path);
      if (number === this.#asked) this.value = answer;
    });
    if (number === this.#asked) this.problem = task.problem;
  }

  /** Takes a newer answer, such as that to a change. */
  set(answer: Answer): void {
    this.#asked++;
    this.value = answer;
  }
}

/** A list that comes a page at a time. `path` ends in `?` or `&`. */
export class Paged<Item extends { code: string }> {
  items = $state.raw<Item[]>([]);
  more = $state(false);
  loaded = $state(false);
  readonly task = new Task();
  readonly #path: string;
  readonly #field: string;

  constructor(path: string, field: "tournaments" | "seasons") {
    [this.#path, this.#field] = [path, field];
    onMount(() => void this.fetchMore());
  }

  fetchMore(): Promise<void> {
    return this.task.run(async () => {
      const page = await identity.request<Record<string, unknown>>(`${this.#path}skip=${this.items.length}`);
      // One that has been added since pushes the others down a row.
      const fresh = (page[this.#field] as Item[]).filter(({ code }) => !this.items.some((item) => item.code === code));
      [this.items, this.more, this.loaded] = [[...this.items, ...fresh], page.more === true, true];
    });
  }
}
