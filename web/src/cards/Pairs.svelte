<!-- @component A still picture of attack cards with their covers, on a patch of felt. -->
<script lang="ts">
  import type { Pair } from "../protocol";
  import Card from "./Card.svelte";

  let { pairs }: { pairs: readonly Pair[] } = $props();
</script>

<div class="pairs">
  {#each pairs as [attack, cover] (attack)}
    <div class="pair">
      <Card card={attack} named />
      {#if cover}<span><Card card={cover} named /></span>{/if}
    </div>
  {/each}
</div>

<style>
  .pairs {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--space-2);
    padding: var(--space-3) var(--space-1);
    border-radius: var(--radius);
    background: var(--baize) var(--felt);
  }

  .pair {
    display: flex;
  }

  span {
    margin: calc(var(--card-width) * 0.12) 0 0 calc(var(--card-width) * -0.62);
    rotate: 4deg;
  }
</style>
