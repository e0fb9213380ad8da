<!-- @component The talon, crossed over the card that names trumps. The suit stays once the cards are gone. -->
<script lang="ts">
  import Card from "../../cards/Card.svelte";
  import { cardName, suitName } from "../../cards/deck";
  import Pip from "../../cards/Pip.svelte";
  import { t } from "../../locales/table";
  import type { GameState } from "../../protocol";

  let { game }: { game: GameState } = $props();

  const faceUp = $derived(game.talon_size > 0 ? game.trump_card : null);
  const faceDown = $derived(game.talon_size - (faceUp ? 1 : 0));
  const label = $derived(t("talon", { count: game.talon_size, suit: suitName(game.trump) }));
</script>

<div class="talon" role="img" aria-label={faceUp ? `${label} ${t("talon.card", { card: cardName(faceUp) })}` : label}>
  <div class="pile" data-anchor="talon">
    {#if faceUp}
      <span class="trump"><Card card={faceUp} /></span>
    {:else}
      <span class={["suit", { alone: faceDown === 0 }]}><Pip suit={game.trump} /></span>
    {/if}
    {#each { length: Math.min(4, Math.ceil(faceDown / 5)) }, layer (layer)}
      <span class="back" style:--layer={layer}><Card card={null} /></span>
    {/each}
    {#if game.talon_size > 0}<b>{game.talon_size}</b>{/if}
  </div>
  <span class="caption">
    {#if faceUp}<i><Pip suit={game.trump} /></i>{/if}{t("talon.trumps")}
  </span>
</div>

<style>
  .talon {
    --card-width: var(--pile-width);

    min-width: 64px;

    display: grid;
    grid-area: talon;
    justify-items: center;
    gap: 3px;
  }

  .pile {
    position: relative;
    width: calc(var(--pile-width) * 1.4);
    height: calc(var(--pile-width) * 1.75);
  }

  .trump {
    --paper: var(--paper-trump);

    position: absolute;
    left: calc(var(--pile-width) * 0.2);
  }

  .back {
    position: absolute;
    top: calc(var(--pile-width) * 0.6 - var(--layer) * 1.2px);
    left: calc(var(--pile-width) * 0.2);
    rotate: 90deg;
  }

  .suit {
    position: absolute;
    left: calc(var(--pile-width) * 0.2);
    display: grid;
    place-items: center;
    width: var(--pile-width);
    height: var(--pile-width);
    border-radius: 50%;
    background: var(--paper-trump);
    box-shadow:
      inset 0 0 0 2px var(--brass),
      var(--shadow-low);
    font-size: calc(var(--pile-width) * 0.62);
  }

  .alone {
    bottom: calc(var(--pile-width) * 0.15);
  }

  .caption {
    display: flex;
    align-items: center;
    gap: 3px;
    height: 20px;
    padding-top: 2px;
    color: var(--text-soft);
    font-size: max(0.6875rem, var(--pile-width) * 0.19);
    line-height: 18px;
  }

  i {
    display: grid;
    padding: 0.2em;
    border-radius: 50%;
    background: var(--paper-trump);
    font-size: 1em;
  }

  b {
    position: absolute;
    top: calc(var(--pile-width) * 1.26);
    left: 50%;
    min-width: 1.9em;
    border: 1.5px solid var(--brass);
    border-radius: var(--radius-round);
    background: #5c1115;
    font: 700 calc(var(--pile-width) * 0.32) / 1.45 var(--font-display);
    text-align: center;
    translate: -50% -50%;
  }
</style>
