import { untrack } from "svelte";
import type { State } from "../../protocol";
import { lobby } from "./lobby.svelte";

/** For a room's screen: tells the lobby what going to another table would cost, and goes home if this one is called off. */
export function reportToLobby(state: () => State | null): void {
  let waited = false;

  $effect(() => {
    const { room, game } = state() ?? {};
    const playing = room?.status === "playing" && room.seat !== null && game && !game.out.includes(room.seat);
    lobby.game = playing ? (game.practice ? "practice" : "people") : null;

    // Whoever left has no seat, and an old link was never seen waiting.
    const seated = room?.purpose === "paired" && room.seat !== null;
    if (seated && waited && room.called_off) untrack(() => lobby.returnFrom(room.code));
    waited = seated && !room.called_off;
  });

  $effect(() => () => (lobby.game = null));
}
