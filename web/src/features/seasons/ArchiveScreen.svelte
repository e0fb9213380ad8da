<!-- @component All the tournaments and seasons that are listed or the player's own, to come and past. -->
<script lang="ts">
  import Problem from "../../app/Problem.svelte";
  import Screen from "../../app/Screen.svelte";
  import { seasons as t, tournaments } from "../../locales";
  import type { SeasonSummary, TournamentSummary } from "../../protocol";
  import ListPanel from "../tournaments/ListPanel.svelte";
  import { Paged } from "../tournaments/lists.svelte";
  import TournamentRows from "../tournaments/TournamentRows.svelte";
  import SeasonDialog from "./SeasonDialog.svelte";
  import SeasonRows from "./SeasonRows.svelte";

  const coming = new Paged<TournamentSummary>("/tournaments?", "tournaments");
  const past = new Paged<TournamentSummary>("/tournaments?finished=true&", "tournaments");
  const running = new Paged<SeasonSummary>("/seasons?", "seasons");
  const ended = new Paged<SeasonSummary>("/seasons?finished=true&", "seasons");
  const lists = [coming, past, running, ended];

  let making = $state(false);
</script>

<Screen title={t("archive")}>
  <Problem code={lists.find(({ loaded, task }) => !loaded && task.problem)?.task.problem ?? null} />
  {#if lists.every(({ loaded, items }) => loaded && items.length === 0)}<p class="panel">{t("archive.none")}</p>{/if}
  <ListPanel title={t("archive.coming")} list={coming}><TournamentRows tournaments={coming.items} own /></ListPanel>
  <ListPanel title={t("seasons")} list={running}><SeasonRows seasons={running.items} /></ListPanel>
  <ListPanel title={t("archive.seasons")} list={ended}><SeasonRows seasons={ended.items} /></ListPanel>
  <ListPanel title={t("archive.past")} list={past}><TournamentRows tournaments={past.items} own /></ListPanel>
  {#snippet footer()}
    <div class="row">
      <a class="button primary" href="/new-tournament">{tournaments("new")}</a>
      <button type="button" class="button" onclick={() => (making = true)}>{t("new")}</button>
    </div>
  {/snippet}
</Screen>

{#if making}<SeasonDialog onclose={() => (making = false)} />{/if}

<style>
  .row > * {
    flex: 1 1 auto;
  }
</style>
