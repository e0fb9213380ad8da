<!-- @component One row for Home: the player's own tournament, or else the next listed evening. Or nothing. -->
<script lang="ts">
  import type { TournamentList } from "../../protocol";
  import { Polled } from "./lists.svelte";
  import TournamentRows from "./TournamentRows.svelte";

  const list = new Polled<TournamentList>("/tournaments");
  const next = $derived(list.value?.tournaments.find((each) => each.entered || each.organises || each.starts_at));
</script>

{#if next}<div class="panel"><TournamentRows tournaments={[next]} own /></div>{/if}

<style>
  div {
    padding-block: 0;
    border-radius: var(--radius);
  }
</style>
