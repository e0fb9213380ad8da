<!-- @component The way back to every table at which the player has a seat, a game in progress first. -->
<script lang="ts">
  import { leaving as t } from "../../locales";
  import type { OpenTables, RoomSummary } from "../../protocol";
  import { identity } from "../players/identity.svelte";
  import { summary } from "../setup/text";
  import { held } from "./held.svelte";
  import TableLink from "./TableLink.svelte";

  const ORDER = ["playing", "waiting", "finished"];

  let found = $state.raw<RoomSummary[]>([]);
  let unfolded = $state(false);

  const rooms = $derived(found.toSorted((a, b) => ORDER.indexOf(a.status) - ORDER.indexOf(b.status)));

  function about({ host, code, settings, bots }: RoomSummary): string {
    const alone = bots === settings.seats - 1; // no clock runs for one person among bots
    return `${host || code} · ${summary(alone ? { ...settings, turn_seconds: null } : settings)}`;
  }

  // `me` is fetched anew on each visit and after an outage, and so then is this.
  $effect(() => {
    found = [];
    if (!identity.me || held.leaving.length > 0) return;
    let wanted = true;
    identity.request<OpenTables>("/me/rooms").then(
      (answer) => wanted && (found = answer.rooms),
      () => {}, // home says when the server can't be reached
    );
    return () => (wanted = false);
  });
</script>

{#if rooms.length > 0}
  <nav class="stack" aria-label={t("mine")}>
    {#each unfolded ? rooms : rooms.slice(0, 1) as room (room.code)}
      <TableLink path="/r/{room.code}" status={room.status} about={about(room)} />
    {/each}
    {#if rooms.length > 1 && !unfolded}
      <button type="button" class="button quiet small" onclick={() => (unfolded = true)}>
        {t("mine.more", { count: rooms.length - 1 })}
      </button>
    {/if}
  </nav>
{/if}

<style>
  nav {
    gap: var(--space-2);
  }
</style>
