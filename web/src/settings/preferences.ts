import type { Order } from "../game/cards";
import { stored } from "../lib/stored.svelte";

export const preferences = stored("table", {
  sortBy: "suit" as Order["by"],
  trumpsAt: "right" as Order["trumps"],
  oneTap: false,
  autoPass: true,
  sound: true,
  vibration: true,
  emotes: true,
});
