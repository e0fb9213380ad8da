import { untrack } from "svelte";
import type { Problem } from "../protocol";
import { STATIC_SITE } from "./site";
import { site } from "./site.svelte";

/** A refusal from the server, or a failure to reach it (code `unreachable`). */
export class ApiError extends Error implements Problem {
  readonly code: string;
  /** Some routes say more than a code and a message. */
  readonly body: Problem;

  constructor(body: Problem) {
    super(body.message);
    this.code = body.code;
    this.body = body;
  }
}

export interface RequestOptions {
  method?: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
  /** A `Blob` is sent as it is, and anything else as JSON. */
  body?: object;
  token?: string;
  /** The answer is a `Blob`, which may take any time to make. */
  file?: boolean;
}

const TIMEOUT_MS = 15_000;

/** This tab's player. A members-only site wants their token with every request. */
export const member: { token?: string } = {};

/** Calls `/api` + `path`. With a body, the method defaults to POST. Throws only `ApiError`. */
export async function request<T>(path: string, options: RequestOptions = {}): Promise<T> {
  const members_only = untrack(() => site.members_only);
  const { method, body, token = members_only ? member.token : undefined, file } = options;
  if (STATIC_SITE) throw new ApiError({ code: "unreachable", message: "A static site has no server" });
  let response: Response;
  let content: unknown;
  try {
    response = await fetch(`/api${path}`, {
      method: method ?? (body ? "POST" : "GET"),
      headers: {
        ...(body && { "Content-Type": body instanceof Blob ? body.type : "application/json" }),
        ...(token && { Authorization: `Bearer ${token}` }),
      },
      body: body instanceof Blob ? body : body && JSON.stringify(body),
      signal: file ? null : AbortSignal.timeout(TIMEOUT_MS),
    });
    if (response.status !== 204) content = await (file && response.ok ? response.blob() : response.json());
  } catch (error) {
    throw new ApiError({ code: "unreachable", message: String(error) });
  }
  if (response.ok) return content as T;
  const problem = content as Problem;
  if (problem.code !== "members_only" || members_only) throw new ApiError(problem);
  site.members_only = true; // the site has been closed to strangers since this page was loaded
  return request(path, options);
}

export const hasCode = (error: unknown, code: string): boolean => error instanceof ApiError && error.code === code;
