import { navigate } from "../../app/router.svelte";
import { offlineLevel, onServerOrDevice } from "../../offline/mode.svelte";
import { orderRoom } from "../../offline/saved";
import type { NewRoom, RoomCode } from "../../protocol";
import { sealed } from "../fairness/cut";
import { identity } from "../players/identity.svelte";
import { choices, chosenGame } from "./choices";

/** Creates a room, as a new guest if need be, and goes to it. With no server, a game against bots is played here. */
export async function openRoom(order: NewRoom, { replace = false } = {}): Promise<void> {
  const alone = order.start || order.position;
  const room = alone ? { ...order, turn_seconds: null } : order; // no clock runs for one person among bots
  async function onServer() {
    const body: NewRoom = { ...room, sealed: sealed() };
    const { code } = await identity.withPlayer(() => identity.request<RoomCode>("/rooms", { body }));
    return `/r/${code}`;
  }
  const onDevice = async () =>
    `/offline/${orderRoom({ ...room, bots: room.bots?.map((bot) => bot && offlineLevel(bot)) })}`;
  navigate(await (alone ? onServerOrDevice(onServer, onDevice) : onServer()), { replace });
}

/** Deals the chosen game, with bots of the chosen level in the other seats. */
export function playBots({ replace = false } = {}): Promise<void> {
  const game = chosenGame();
  const bots = Array.from({ length: game.seats - 1 }, () => choices.level);
  return openRoom({ ...game, private: true, bots, start: true }, { replace });
}
