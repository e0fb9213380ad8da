import { Fetched } from "../site/fetched.svelte";

const FRESH_MS = 10_000;

/** What a route answers, kept fresh while it is shown, since bots come and go. Call it as a component starts. */
export function fresh<T>(path: () => string): Fetched<T> {
  const fetched = new Fetched<T>(path);
  $effect(() => {
    const timer = setInterval(() => document.hidden || fetched.refresh(), FRESH_MS);
    return () => clearInterval(timer);
  });
  return fetched;
}
