/** Sends a record to the server, since the browser can't play a game through. */
import { ApiError } from "../../net/http";
import type { Problem, RecordProblem, Replay, Retry, ReviewProgress } from "../../protocol";
import { identity } from "../players/identity.svelte";

export const MAX_BYTES = 1_000_000;

export class RecordError extends ApiError {
  readonly fault: RecordProblem;

  constructor(fault: RecordProblem) {
    super(fault);
    this.fault = fault;
  }
}

async function withApiErrors<T>(work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof ApiError ? error : new ApiError({ code: "unreachable", message: String(error) });
  }
}

/** A file goes as its bytes, so that the server can tell its encoding. */
async function send(path: string, record: Blob | string, signal?: AbortSignal): Promise<Response> {
  const body = new Blob([record]);
  if (body.size > MAX_BYTES) {
    const message = "The record is larger than 1 MB";
    throw new RecordError({ code: "bad_record", message, cause: "too-large", line: null, move: null, part: "" });
  }
  const { session } = identity;
  // With it, the server can refuse a player who is in a game with people.
  const headers: HeadersInit = session ? { Authorization: `Bearer ${session.token}` } : {};
  const response = await fetch(`/api${path}`, { method: "POST", body, headers, signal });
  if (response.ok) return response;
  const problem: Problem | RecordProblem = await response.json();
  if (session && problem.code === "bad_token") {
    identity.forget(session);
    return send(path, record, signal);
  }
  throw "cause" in problem ? new RecordError(problem) : new ApiError(problem);
}

export const openRecord = (record: Blob | string) =>
  withApiErrors<Replay>(async () => (await send("/replays", record)).json());

/** The position before a move of the record, or with `move`, the server's verdict on playing that instead. */
export function requestRetry(record: string, number: string, move?: string) {
  const query = new URLSearchParams(move ? { number, move } : { number });
  return withApiErrors<Retry>(async () => (await send(`/retries?${query}`, record)).json());
}

/** A game that this server holds, by its id, or else a record. */
export type Reviewed = { id: string } | { record: string };

/** Calls `onprogress` with each report, the last of which holds the review. */
export function requestReview(game: Reviewed, signal: AbortSignal, onprogress: (report: ReviewProgress) => void) {
  return withApiErrors(async () => {
    const sent = "id" in game ? send(`/games/${game.id}/review`, "", signal) : send("/reviews", game.record, signal);
    const reader = (await sent).body?.pipeThrough(new TextDecoderStream()).getReader();
    let pending = "";
    for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
      const lines = (pending + chunk.value).split("\n");
      pending = lines.pop() ?? "";
      for (const report of lines.map((line): ReviewProgress => JSON.parse(line))) {
        if (report.problem) throw new ApiError(report.problem);
        onprogress(report);
        if (report.review) return;
      }
    }
    throw new Error("The answer ended early");
  });
}
