<!-- @component The running seasons that matter most to this player. It shows nothing if there are none. -->
<script lang="ts">
  import { seasons as t } from "../../locales";
  import type { SeasonList } from "../../protocol";
  import { Polled } from "../tournaments/lists.svelte";
  import SeasonRows from "./SeasonRows.svelte";

  const SHOWN = 2;

  const list = new Polled<SeasonList>("/seasons");
</script>

{#if list.value?.seasons.length}
  <section class="panel">
    <h2>{t(list.value.seasons.length > 1 ? "seasons" : "season")}</h2>
    <SeasonRows seasons={list.value.seasons.slice(0, SHOWN)} />
  </section>
{/if}

<style>
  section {
    padding-block: var(--space-3);
  }

  h2 {
    font-size: 1.125rem;
  }
</style>
