/** The server's messages and constants. Every build and check generates them: see `build/protocol.ts`. */
export * from "../generated/constants.ts";
export type * from "../generated/types.gen.ts";
// `Error` would hide the browser's own.
export type { Error as ErrorMessage } from "../generated/types.gen.ts";
