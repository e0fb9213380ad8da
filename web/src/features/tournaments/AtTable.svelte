<!--
  @component What a game means for its tournament. As a `result` it gives the game's worth, the player's place and what
  comes next. As a `notice` during the game, it shows only if the game no longer counts.
-->
<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import Banner from "../../app/Banner.svelte";
  import { secondsLeft } from "../../lib/countdown";
  import { tournaments as t } from "../../locales";
  import { identity } from "../players/identity.svelte";
  import { followTable } from "./api";
  import { countdownText, pointsInWords } from "./text";

  let { tournament, room, part }: { tournament: string; room: string; part: "result" | "notice" } = $props();

  const feed = untrack(() => followTable(tournament, room, identity.session?.token));
  onDestroy(() => feed.close());

  const news = $derived(feed.state);
  const seconds = $derived(secondsLeft(news?.next_round_ms, feed.receivedAt));

  const next = $derived.by(() => {
    if (!news) return "";
    const { status, round, rounds, playing } = news;
    if (status === "finished") return t("result.over");
    if (seconds !== null) return t("status.break", { round: round + 1, time: countdownText(seconds) });
    return t(round < rounds ? "result.next" : "result.last", { round: round + 1, count: Math.max(1, playing) });
  });
</script>

{#if news && part === "result"}
  <div>
    {#if news.removed}
      <p>{t("you.removed")}</p>
    {:else}
      {#if !news.counts}<p>{t("result.dropped")}</p>{/if}
      {#if news.worth !== null}<p><b>{t("result.worth", { points: pointsInWords(news.worth) })}</b></p>{/if}
      {#if news.place !== null && news.points !== null}
        {const place = $derived(t("list.place", { place: news.place, count: news.placed }))}
        <p>{t("result.place", { place, points: pointsInWords(news.points) })}</p>
      {/if}
      <p class="soft">{next}</p>
    {/if}
  </div>
{:else if news && !news.counts}
  <p class="visually-hidden" role="alert">{t("result.dropped")}</p>
  <Banner>{t("result.dropped")}</Banner>
{/if}

<style>
  div {
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--surface-sunken);
    font-variant-numeric: tabular-nums;
  }
</style>
