import { createSubscriber } from "svelte/reactivity";

const TICK_MS = 500;

const keepTicking = createSubscriber((update) => {
  const timer = setInterval(update, TICK_MS);
  return () => clearInterval(timer);
});

/** The whole seconds left of a wait that was `ms` long at `readAt`, a `performance.now()`. Reactive. */
export function secondsLeft(ms: number | null | undefined, readAt: number): number | null {
  if (ms === null || ms === undefined) return null;
  const left = ms - (performance.now() - readAt);
  if (left <= 0) return 0;
  keepTicking();
  return Math.ceil(left / 1000);
}

/** The whole seconds since a `performance.now()`. Reactive. */
export function secondsSince(began: number): number {
  keepTicking();
  return Math.floor((performance.now() - began) / 1000);
}
