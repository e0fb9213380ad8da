<!--
  @component Takes the player to their table in a tournament, once, from any screen and on any device. It only offers to
  in the middle of another game, or if the cards are dealt, since they may be playing them on another device.
-->
<script lang="ts">
  import { currentPath, navigate } from "../../app/router.svelte";
  import { load, save } from "../../lib/storage";
  import { tournaments as t } from "../../locales";
  import type { TournamentList } from "../../protocol";
  import { callToTable } from "../../table/feedback";
  import { lobby } from "../lobby/lobby.svelte";
  import { identity } from "../players/identity.svelte";

  /** So that a tab in view gets the seat before one that is hidden. */
  const HIDDEN_TAB_WAITS_MS = 2_000;

  // Shared by the player's tabs, and kept over a reload, so that Back from the table does not bounce.
  const lastTableKey = $derived(`lastTable.${identity.session?.id}`);
  const room = $derived(lobby.state?.busy?.purpose === "tournament" ? lobby.state.busy.room : undefined);
  let offer = $state.raw<{ room: string; round: number }>();

  async function go(to: string) {
    if (load("localStorage", lastTableKey) === to || currentPath().endsWith("/projector")) return;
    callToTable();
    if (!lobby.game && !lobby.state?.busy?.dealt) {
      return navigate(`/r/${to}`, { replace: currentPath().startsWith("/r/") });
    }
    const own = await identity.request<TournamentList>("/tournaments").catch(() => null);
    const round = own?.tournaments.find(({ entered, status }) => entered && status === "playing")?.round;
    if (round) offer = { room: to, round };
  }

  $effect(() => {
    if (!room) return;
    const timer = setTimeout(go, document.hidden ? HIDDEN_TAB_WAITS_MS : 0, room);
    return () => clearTimeout(timer);
  });

  $effect(() => {
    if (!room || currentPath() !== `/r/${room}`) return;
    save("localStorage", lastTableKey, room);
    offer = undefined;
  });
</script>

{#if offer && offer.room === room && currentPath() !== `/r/${room}`}
  <div class="banner" role="alert">
    {t("call", { round: offer.round })}
    <a class="button primary" href="/r/{room}">{t("yourTable")}</a>
  </div>
{/if}

<style>
  div {
    position: fixed;
    z-index: 1000;
    inset: max(var(--space-2), env(safe-area-inset-top)) var(--space-2) auto;
    display: flex;
    align-items: center;
    gap: var(--space-3);
    width: fit-content;
    margin-inline: auto;
  }
</style>
