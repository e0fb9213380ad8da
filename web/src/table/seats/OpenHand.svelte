<!-- @component Another player's cards, face up, as small as they can be and still be read. -->
<script lang="ts">
  import { cardName, colourOf, indexOf } from "../../cards/deck";
  import Pip from "../../cards/Pip.svelte";
  import { sorted, suitOf } from "../../game/cards";
  import { preferences } from "../../settings/preferences";

  let { cards, trump }: { cards: string[]; trump: string } = $props();
</script>

<div class={{ few: cards.length <= 8 }}>
  {#each sorted(cards, trump, { by: preferences.sortBy, trumps: preferences.trumpsAt }) as card (card)}
    <span
      class={{ trump: suitOf(card) === trump }}
      role="img"
      aria-label={cardName(card)}
      style:color={colourOf(suitOf(card))}
    >
      {indexOf(card)}<Pip suit={suitOf(card)} />
    </span>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 1px;
    padding: var(--space-1) 2px;
    font: 700 calc(var(--avatar-size) * 0.32) / 1.1 var(--font-display);
  }

  /* A lone opponent's last cards, as in a puzzle, have room to be larger. */
  @media (height >= 620px) {
    :global(li:only-child) > .few {
      gap: 3px;
      font-size: calc(var(--avatar-size) * 0.5);
    }
  }

  span {
    display: grid;
    justify-items: center;
    width: 1.45em;
    padding-block: 0.1em 0.2em;
    border-radius: 0.2em;
    background: var(--paper);
    box-shadow: var(--shadow-low);
  }

  .trump {
    background: var(--paper-trump);
  }
</style>
