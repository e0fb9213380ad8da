import { Task } from "../../app/task.svelte";
import type { Decision, ReviewProgress } from "../../protocol";
import { requestReview, type Reviewed } from "./api";

/** Asks the server for a game's review, and holds its progress and result. */
export class ReviewRequest {
  readonly task = new Task();
  progress = $state.raw<ReviewProgress>({});
  readonly review = $derived(this.progress.review ?? null);
  /** With the explanation of each player's costliest moves, whether or not they have a mark. */
  readonly decisions = $derived.by(() => {
    const costliest = this.review?.costliest?.flat() ?? [];
    return this.review?.decisions.map((each) => costliest.find(({ number }) => number === each.number) ?? each) ?? [];
  });
  readonly #game: Reviewed;
  readonly #leaving = new AbortController();

  constructor(game: Reviewed) {
    this.#game = game;
    $effect(() => () => this.#leaving.abort());
  }

  start(): void {
    if (this.review) return;
    void this.task.run(() => {
      this.progress = {};
      return requestReview(this.#game, this.#leaving.signal, (report) => (this.progress = report));
    });
  }

  decision(number: number): Decision | undefined {
    return this.decisions.find((decision) => decision.number === number);
  }
}
