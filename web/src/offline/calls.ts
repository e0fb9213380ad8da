/** Calls Python in its worker, which starts at the first call. `durak.offline.calls` is the other end. */
import { ApiError } from "../net/http";
import { STATIC_SITE } from "../net/site";
import { reloadIfUpgraded } from "../net/upgrades";
import type { Problem } from "../protocol";
import { CAN_INSTALL, copy } from "./install.svelte";
import type { Call, Reply } from "./threads/messages";

let worker: Worker | undefined;
let calls = 0;
const unanswered = new Map<number, (reply: Reply) => void>();

/** In seconds. The date can be set back, which would stall the bots, and the other clock stops while a phone sleeps. */
export const now = () => Math.max(Date.now(), performance.timeOrigin + performance.now()) / 1000;

/** Starts Python ahead of the first call. */
export function startPython(): Worker {
  if (worker) return worker;
  worker = new Worker(new URL("./threads/python.ts", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }: MessageEvent<Reply>) => {
    if ("failure" in data && data.failure === "download_failed") return giveUp();
    unanswered.get(data.id)?.(data);
    unanswered.delete(data.id);
  };
  worker.onerror = giveUp;
  return worker;
}

/** The next call starts afresh. */
function giveUp(): void {
  worker?.terminate();
  worker = undefined;
  for (const [id, resolve] of unanswered) resolve({ id, failure: "download_failed" });
  unanswered.clear();
}

/** Throws only `ApiError`. */
export async function callPython<T>(name: string, values: object): Promise<T> {
  await copy.known;
  // On a static site, starting a game is how the player asks for it. If it can't be stored, it is played all the same.
  if (STATIC_SITE && CAN_INSTALL && !copy.registration && !worker) await copy.download();
  const call: Call = { id: ++calls, name, arguments: JSON.stringify(values), now: now() };
  const reply = await new Promise<Reply>((resolve) => {
    unanswered.set(call.id, resolve);
    startPython().postMessage(call);
  });
  if ("failure" in reply) {
    if (reply.failure === "download_failed") await reloadIfUpgraded().catch(() => {});
    throw new ApiError({ code: reply.failure, message: "" });
  }
  const { value, problem }: { value: T; problem?: Problem } = JSON.parse(reply.text);
  if (problem) throw new ApiError(problem);
  return value;
}
