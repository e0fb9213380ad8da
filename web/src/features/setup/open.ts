import { navigate } from "../../app/router.svelte";
import { hasCode } from "../../net/http";
import type { NewRoom, RoomCode } from "../../protocol";
import { identity } from "../players/identity.svelte";

/** Creates a room, as a new guest if need be, and goes to it. */
export async function openRoom(room: NewRoom, { replace = false } = {}): Promise<void> {
  await identity.ensure();
  const create = () => identity.request<RoomCode>("/rooms", { body: room });
  const { code } = await create().catch(async (error) => {
    if (!hasCode(error, "bad_token")) throw error;
    await identity.startAsGuest();
    return create();
  });
  navigate(`/r/${code}`, { replace });
}
