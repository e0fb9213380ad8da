import type { Command, Connection } from "../../net/connection.svelte";
import { ApiError } from "../../net/http";

/** Sends a command, and throws `ApiError` if it is refused, as a `Task` expects. */
export type SendCommand = (command: Command) => Promise<void>;

export async function sendCommand(connection: Connection, command: Command): Promise<void> {
  const answer = await connection.send(command);
  if (answer.type === "error") throw new ApiError(answer);
}
