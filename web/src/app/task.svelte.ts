import { ApiError } from "../net/http";

/** Work that a press starts: a second press does nothing while it runs, and a refusal is kept to be shown. */
export class Task {
  busy = $state(false);
  /** The error code of the last run. */
  problem = $state<string | null>(null);

  async run(work: () => Promise<unknown>): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    this.problem = null;
    try {
      await work();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      this.problem = error.code;
    } finally {
      this.busy = false;
    }
  }
}
