import type { Clock } from "../../protocol";

const TICK_MS = 200;
const LOW_MS = 10_000;

/** A clock as it runs down between two states. Make it in a component. */
export class TimeLeft {
  readonly seconds: number;
  /** From 1 down to 0. */
  readonly share: number;
  /** The last ten seconds, or the last third of a short clock. */
  readonly low: boolean;

  constructor(clock: () => Clock, readAt: () => number) {
    let now = $state(performance.now());
    const ms = $derived(Math.max(0, clock().remaining_ms - (clock().running ? Math.max(0, now - readAt()) : 0)));
    this.seconds = $derived(Math.ceil(ms / 1000));
    this.share = $derived(ms / clock().total_ms);
    this.low = $derived(clock().running && ms <= Math.min(LOW_MS, clock().total_ms / 3));
    $effect(() => {
      const ticking = setInterval(() => (now = performance.now()), TICK_MS);
      return () => clearInterval(ticking);
    });
  }
}
