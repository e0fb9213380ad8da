import type { Connection } from "../../net/connection.svelte";
import { playFeedback } from "../../table/feedback";

/** Sounds a room's first deal. The table can't, since it starts from the dealt position. Returns the way to stop. */
export function soundFirstDeal(connection: Connection): () => void {
  let wasWaiting = false;
  return connection.subscribe((message) => {
    if (message.type !== "state") return;
    if (wasWaiting && message.room.status === "playing" && message.game) playFeedback(null, message.game);
    wasWaiting = message.room.status === "waiting";
  });
}
