<!-- @component The first few of the player's own tournaments and the listed ones. It shows nothing if there are none. -->
<script lang="ts">
  import { tournaments as t } from "../../locales";
  import type { TournamentList } from "../../protocol";
  import { Polled } from "./lists.svelte";
  import TournamentRows from "./TournamentRows.svelte";

  const SHOWN = 5;

  const list = new Polled<TournamentList>("/tournaments");
</script>

{#if list.value?.tournaments.length}
  <section class="panel">
    <h2>{t("tournaments")}</h2>
    <TournamentRows tournaments={list.value.tournaments.slice(0, SHOWN)} own />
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
