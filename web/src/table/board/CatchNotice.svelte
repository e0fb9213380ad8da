<!-- @component Shows the whole table a call for a moment: a cheat caught, or a true card doubted. -->
<script lang="ts">
  import Card from "../../cards/Card.svelte";
  import { cardText } from "../../cards/deck";
  import type { Player } from "../../game/states";
  import { table as t } from "../../locales";
  import type { GamePosition } from "../../protocol";
  import { catchText } from "../text";

  let { game, players }: { game: GamePosition; players: Player[] } = $props();

  const SHOWN_MS = 2800;

  let shown = $state(false);

  const call = $derived(game.last_catch);
  const recent = $derived(game.last_moves.some(({ number }) => number === call?.number) && call?.number);
  const large = $derived(call?.right && game.last_moves.at(-1)?.number === call.number);

  $effect(() => {
    shown = Boolean(recent);
    if (!recent) return;
    const soon = setTimeout(() => (shown = false), SHOWN_MS);
    return () => clearTimeout(soon);
  });
</script>

<!-- The log of moves tells a screen reader the same. -->
{#if shown && call}
  {#key call.number}
    <div class={["catch", { right: call.right, large }]} aria-hidden="true">
      {#if large}<span class="card"><Card card={call.card} /></span>{/if}
      <p>
        {#if large}<b>{t("cheat.caught")}</b>{/if}
        {catchText(call, game.seat, players, cardText)}
      </p>
    </div>
  {/key}
{/if}

<style>
  /* It keeps off the cards while there is any to look at: after a wrong call, and once play has gone on. */
  .catch {
    position: absolute;
    inset: auto var(--space-2) 0;
    z-index: 2;
    display: flex;
    align-items: center;
    gap: var(--space-3);
    width: fit-content;
    max-width: 400px;
    margin: auto;
    padding: 2px var(--space-3);
    border-radius: var(--radius);
    background: var(--paper);
    box-shadow: var(--shadow);
    color: var(--ink);
    font-size: var(--text-s);
    line-height: 1.2;
    overflow-wrap: anywhere;
    pointer-events: none;
    animation: stamp 260ms var(--ease);
  }

  .right {
    background: var(--cherry);
    color: var(--text);
  }

  .large {
    --card-width: 52px;

    top: 0;
    height: fit-content;
    padding: var(--space-3) var(--space-4);
    border: 3px solid var(--paper);
    rotate: -3deg;
  }

  .card {
    flex: none;
    rotate: -8deg;
  }

  b {
    display: block;
    font: 700 var(--text-xl) / 1.2 var(--font-display);
  }

  @keyframes stamp {
    from {
      scale: 1.8;
      opacity: 0;
    }
  }
</style>
