<!-- @component An ornament: cards spread as in a hand, each as wide as `--card-width`. -->
<script lang="ts">
  import Card from "./Card.svelte";

  let { cards }: { cards: (string | null)[] } = $props();
</script>

<div class="fan" aria-hidden="true">
  {#each cards as card, index (index)}
    <div style:--angle="{(index - (cards.length - 1) / 2) * 13}deg"><Card {card} /></div>
  {/each}
</div>

<style>
  .fan {
    display: grid;
    justify-content: center;
    padding-bottom: calc(var(--card-width) * 0.24);
  }

  .fan > div {
    grid-area: 1 / 1;
    transform: rotate(var(--angle));
    transform-origin: 50% 170%;
    animation: spread 500ms var(--ease);
  }

  @keyframes spread {
    from {
      transform: none;
    }
  }
</style>
