import { stored } from "../../lib/stored.svelte";
import type { RoomState } from "../../protocol";

export const chatSettings = stored("chat", { muted: false });

/** Shared by the chat and its buttons, which lie on different screens of a room. */
export const chatWindow = $state({ open: false, unread: 0 });

/** Public tables keep to the set phrases, and a player among bots has nobody to write to. */
export const hasChat = ({ settings, seat, seats }: RoomState): boolean =>
  settings.private && seat !== null && seats.filter((other) => other?.player).length > 1;
