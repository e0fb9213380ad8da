<!-- @component For Home: the player's own nearest tournament and the next evening, which are often the same. -->
<script lang="ts">
  import Lazy from "../../app/Lazy.svelte";
  import type { TournamentList } from "../../protocol";
  import { Polled } from "./lists.svelte";

  const list = new Polled<TournamentList>("/tournaments");
  const shown = $derived.by(() => {
    const all = list.value?.tournaments ?? [];
    const [own, evening] = [all.find((each) => each.entered || each.organises), all.find((each) => each.starts_at)];
    return all.filter((each) => each === own || each === evening);
  });
</script>

{#if shown.length > 0}
  <div class="panel">
    <Lazy load={() => import("./TournamentRows.svelte")} props={{ tournaments: shown, own: true, brief: true }} />
  </div>
{/if}

<style>
  div {
    padding-block: 0;
    border-radius: var(--radius);
  }
</style>
