import { navigate } from "../../app/router.svelte";
import { hasCode } from "../../net/http";
import type { NewRoom, RoomCode } from "../../protocol";
import { identity } from "../players/identity.svelte";

/** Creates a room, as a new guest if need be, and goes to it. */
export async function openRoom(room: NewRoom, { replace = false } = {}): Promise<void> {
  await identity.ensure();
  const create = () => identity.request<RoomCode>("/rooms", { body: room });
  const { code } = await create().catch(async (error) => {
    // Someone who has been signed out is told so, rather than left to earn XP as another.
    if (!hasCode(error, "bad_token") || identity.problem) throw error;
    await identity.ensure();
    return create();
  });
  navigate(`/r/${code}`, { replace });
}
