<!-- @component The discard pile. Pressing it shows the last bout again. -->
<script lang="ts">
  import Card from "../../cards/Card.svelte";
  import type { Player } from "../../game/states";
  import { table as t } from "../../locales";
  import type { GamePosition } from "../../protocol";
  import Icon from "../../ui/Icon.svelte";
  import LastBout from "./LastBout.svelte";

  let { game, players }: { game: GamePosition; players: Player[] } = $props();

  const TURNS = [-7, 9, -14, 3, 15];

  let looking = $state(false);
</script>

<div class="discards">
  <div class="pile" data-anchor="discards" role="img" aria-label={t("discards", { count: game.discard_size })}>
    {#each TURNS.slice(0, Math.ceil(game.discard_size / 4)) as turn (turn)}
      <span style:rotate="{turn}deg"><Card card={null} /></span>
    {/each}
  </div>
  <button disabled={!game.last_bout} aria-label={t("lastBout")} title={t("lastBout")} onclick={() => (looking = true)}>
    <Icon name="history" size={18} />
  </button>
</div>

{#if looking && game.last_bout}
  <LastBout bout={game.last_bout} seat={game.seat} {players} onclose={() => (looking = false)} />
{/if}

<style>
  .discards {
    --card-width: var(--pile-width);

    position: relative;
    grid-area: discards;
    padding: calc(var(--pile-width) * 0.3) 4px calc(var(--pile-width) * 0.05 + 23px);
  }

  .pile {
    position: relative;
    width: var(--pile-width);
    height: calc(var(--pile-width) * 1.4);
  }

  .pile:not(:has(span)) {
    border-radius: 10%/7%;
    box-shadow: inset 0 0 0 1.5px rgb(255 246 227 / 16%);
  }

  .pile span {
    position: absolute;
  }

  button {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: end center;
    width: 100%;
    padding: 0;
    border: 0;
    border-radius: var(--radius-s);
    background: none;
    color: var(--text-soft);
  }

  button:disabled {
    visibility: hidden;
  }

  @media (width >= 700px) {
    .discards {
      margin-left: calc(var(--pile-width) * 0.4 - 8px);
    }
  }
</style>
