<!-- @component Keeps a tournament's socket open for its page, its form or its projector view. -->
<script lang="ts">
  import { untrack } from "svelte";
  import Loading from "../../app/Loading.svelte";
  import Lazy from "../../app/Lazy.svelte";
  import Notice from "../../app/Notice.svelte";
  import { errorText, tournaments as t } from "../../locales";
  import type { Tournament } from "../../protocol";
  import { identity } from "../players/identity.svelte";
  import ConnectionBanner from "../rooms/ConnectionBanner.svelte";
  import { followPage, type Feed } from "./api";
  import Projector from "./Projector.svelte";
  import { named } from "./text";
  import TournamentPage from "./TournamentPage.svelte";

  let { code, view }: { code: string; view: "page" | "edit" | "projector" } = $props();

  let feed = $state.raw<Feed<Tournament>>();
  /** It outlasts a change of player, so that an open dialog does too. */
  let latest = $state.raw<{ tournament: Tournament; receivedAt: number }>();

  const token = $derived(identity.problem ? undefined : identity.session?.token);

  $effect(() => {
    void token;
    const opened = (feed = untrack(() => followPage(code, token)));
    return () => opened.close();
  });

  $effect(() => {
    if (!feed?.state) return;
    latest = { tournament: { ...feed.state, standings: named(feed.state.standings) }, receivedAt: feed.receivedAt };
  });

  // Anyone may watch, so a session that has ended is only forgotten.
  const signedOut = $derived(feed?.ended === "bad_token" || feed?.ended === "banned");
  $effect(() => {
    if (signedOut) untrack(() => void identity.refresh());
  });
</script>

{#if feed?.ended && !signedOut}
  <Notice title={t("unavailable")} text={errorText(feed.ended)} />
{:else if !latest}
  <Loading lastError={feed?.lastError} />
{:else}
  {#if view === "projector"}
    <Projector {...latest} />
  {:else if view === "edit" && latest.tournament.can_run && latest.tournament.status === "waiting"}
    <Lazy screen load={() => import("./PlanScreen.svelte")} props={{ tournament: latest.tournament }} />
  {:else}
    <TournamentPage {...latest} />
  {/if}
  <ConnectionBanner online={feed?.online ?? false} />
{/if}
