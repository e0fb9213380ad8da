<!-- @component Whatever is above the table: the cards being dragged, and those flying out of view. -->
<script lang="ts">
  import { untrack } from "svelte";
  import Card from "../../cards/Card.svelte";
  import type { Drag } from "../input/drag.svelte";
  import { widthOf, type Motion } from "../motion/motion.svelte";

  let { motion, drag }: { motion: Motion; drag: Drag } = $props();
</script>

<div class="flying-cards" aria-hidden="true">
  {#each motion.ghosts as ghost (ghost)}
    <div style:--card-width="{widthOf(ghost)}px" {@attach (element) => untrack(() => motion.launch(element, ghost))}>
      <Card card={ghost.card} />
    </div>
  {/each}
  {#each drag.cards as card, index (card)}
    <div
      class="carried"
      style:--card-width="{drag.width}px"
      style:transform="translate({drag.x + index * 24}px, {drag.y}px) translate(-50%, -50%)"
    >
      <div data-card={card} data-carried="true"><Card {card} /></div>
    </div>
  {/each}
</div>

<style>
  .flying-cards {
    position: fixed;
    inset: 0;
    z-index: 4;
    pointer-events: none;
  }

  .flying-cards > div {
    position: absolute;
    will-change: transform;
  }

  .carried {
    border-radius: calc(var(--card-width) * 0.08);
    box-shadow: 0 12px 24px rgb(0 0 0 / 45%);
  }
</style>
