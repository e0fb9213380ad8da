/** Whether a player is sitting at a table in another tab of this browser. */
import { IN_TELEGRAM } from "../../lib/miniApp";
import { load, save } from "../../lib/storage";

/** How long a tab has to answer. One that was closed or frozen never does. */
const ANSWER_MS = 1_500;

const keyOf = (player: string, code: string) => `seat.${player}.${code.toUpperCase()}`;

/** Tells other tabs that this one has the seat. Returns the way to stop. */
export function holdSeat(player: string, code: string): () => void {
  if (IN_TELEGRAM) return () => {}; // nobody else can be playing, and a frame may be refused a channel
  const [key, holder] = [keyOf(player, code), Math.random()];
  const channel = new BroadcastChannel(key);
  channel.onmessage = ({ data }) => data === "who" && channel.postMessage("me");
  // The note in storage spares every other arrival the wait for an answer.
  const note = () => save("localStorage", key, holder);
  const erase = () => load("localStorage", key) === holder && save("localStorage", key, null);
  const listening = new AbortController();
  addEventListener("pageshow", note, { signal: listening.signal });
  addEventListener("pagehide", erase, { signal: listening.signal });
  note();
  return () => {
    listening.abort();
    channel.close();
    erase();
  };
}

export async function isSeatedInAnotherTab(player: string, code: string): Promise<boolean> {
  const key = keyOf(player, code);
  if (load("localStorage", key) === null) return false;
  const channel = new BroadcastChannel(key);
  return new Promise<boolean>((resolve) => {
    channel.onmessage = ({ data }) => data === "me" && resolve(true);
    channel.postMessage("who");
    setTimeout(resolve, ANSWER_MS, false);
  }).finally(() => channel.close());
}
