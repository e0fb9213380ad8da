<!-- @component After a game that the lobby paired: leaves the table, and seeks again. -->
<script lang="ts">
  import { navigate } from "../../app/router.svelte";
  import { lobby as t } from "../../locales";
  import type { Command } from "../../net/connection.svelte";
  import type { Pool, RoomState } from "../../protocol";
  import { HOME, lobby } from "./lobby.svelte";
  import { wish, wishedPool } from "./wish";

  let { room, oncommand }: { room: RoomState; oncommand: (command: Command) => Promise<unknown> } = $props();

  async function seek() {
    const { preset, seats, options, turn_seconds } = room.settings;
    const pool: Pool = wish.any ? wishedPool() : { preset, seats, options, turn_seconds: turn_seconds ?? undefined };
    await oncommand({ type: "leave" });
    navigate("/", { replace: true });
    await lobby.startSeek(pool, HOME).catch(() => (lobby.note = "lapsed"));
  }
</script>

{#if room.purpose === "paired" && !room.settings.private && room.seat !== null}
  <button type="button" class="button" onclick={seek}>{t("newOpponent")}</button>
{/if}
