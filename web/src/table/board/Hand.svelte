<!-- @component The cards at the bottom of the table. A card's button is the part of it that shows, and stays put while the picture lifts and flies. -->
<script lang="ts">
  import { tick, untrack } from "svelte";
  import Card from "../../cards/Card.svelte";
  import { cardName } from "../../cards/deck";
  import { sorted, suitOf } from "../../game/cards";
  import { parse, type Move } from "../../game/moves";
  import { table as t } from "../../locales";
  import { preferences } from "../../settings/preferences";
  import type { Controls } from "../input/controls.svelte";
  import type { Drag } from "../input/drag.svelte";
  import { skipsMotion } from "../motion/motion.svelte";
  import { fan, type Place } from "./fan";

  interface Props {
    cards: string[];
    controls: Controls;
    drag: Drag;
    hint: Move | null;
    /** Whether the cards can be played. */
    live: boolean;
  }

  let { cards: unsorted, controls, drag, hint, live }: Props = $props();

  const id = $props.id();

  let area = $state<HTMLElement>();
  let width = $state(0);
  let height = $state(0);
  /** The one card that Tab stops at. The arrow keys reach the others. */
  let cursor = $state(0);

  const trump = $derived(controls.game.trump);
  const cards = $derived(sorted(unsorted, trump, { by: preferences.sortBy, trumps: preferences.trumpsAt }));
  const layout = $derived(fan(cards.length, width, height));
  // A played card leaves a gap until the server answers. Moving the others at once would slow the response to a tap.
  const gone = $derived(controls.confirmed.hand.filter((card) => !controls.game.hand.includes(card)));
  const offers = $derived(controls.confirmed.legal_moves.map(parse));
  const offered = $derived(new Set(offers.flatMap((move) => move.cards)));
  const choosing = $derived(offers.some((move) => move.kind !== "pass") && !controls.confirmed.done);
  const someBarred = $derived(choosing && offered.size < cards.length);
  const held = $derived([...cards.entries()].filter(([, card]) => !gone.includes(card)));

  function focusOn(index: number) {
    const buttons = area?.querySelectorAll("button") ?? [];
    (buttons[Math.min(index, buttons.length - 1)] ?? area)?.focus({ preventScroll: true });
  }

  // Each deal starts with the keyboard at the hand.
  const deal = $derived(live && controls.game.id);
  $effect(() => {
    if (deal) void tick().then(() => document.querySelector("dialog[open]") ?? area?.focus({ preventScroll: true }));
  });

  // Someone who asked for a hint by keyboard goes on from the hinted card.
  const hinted = $derived(live ? hint?.cards[0] : undefined);
  $effect(() => {
    if (!hinted || !document.activeElement?.matches(":focus-visible:not(dialog *)")) return;
    untrack(() => focusOn(held.findIndex(([, card]) => card === hinted)));
  });

  function onkeydown(event: KeyboardEvent, card: string, index: number) {
    const last = held.length - 1;
    const next = {
      ArrowLeft: index > 0 ? index - 1 : last,
      ArrowRight: index < last ? index + 1 : 0,
      Home: 0,
      End: last,
    }[event.key];
    if (next !== undefined) focusOn(next);
    else if (event.key === "ArrowUp" && !event.repeat) controls.play(controls.carriedWith(card));
    else return;
    event.preventDefault();
  }

  function descriptionOf(card: string): string | undefined {
    if (controls.playable.includes(card)) return `${id}-${hint?.cards.includes(card) ? "hinted" : "playable"}`;
  }

  /** Shakes a card each time that it is refused. */
  const shakeIfRefused = (card: string) => (picture: HTMLElement) => {
    if (!controls.warning?.cards.includes(card) || skipsMotion()) return;
    picture.animate({ transform: [0, -5, 5, -3, 0].map((x) => `translateX(${x}px)`) }, 260);
  };
</script>

{#snippet picture(card: string, place: Place | undefined)}
  <span class="holder">
    <span
      class={["picture", { away: drag.cards.includes(card), rising: controls.rising?.cards.includes(card) }]}
      data-card={card}
    >
      <span
        class={[
          "hold",
          {
            trump: suitOf(card) === trump,
            ready: someBarred && offered.has(card),
            barred: choosing && !offered.has(card),
            hinted: hint?.cards.includes(card),
            picked: controls.raised.includes(card),
          },
        ]}
        style:--turn="{place?.turn}deg"
        style:--sink="{place?.sink}px"
        {@attach shakeIfRefused(card)}
      >
        <Card {card} named={!live} />
      </span>
    </span>
  </span>
{/snippet}

<div
  class={["hand", { cropped: layout.cropped, tight: layout.rows > 2 }]}
  role="group"
  aria-label={t(live ? "hand" : "hand.shown")}
  tabindex="-1"
  data-repeatable
  {@attach drag.preventFling}
  bind:this={area}
  bind:offsetWidth={width}
  bind:offsetHeight={height}
  style:--card-width="{layout.cardWidth}px"
>
  {#each held as [slot, card], index (card)}
    {const place = $derived(layout.places[slot])}
    <div class="place" style:left="{place?.left}px" style:top="{place?.top}px">
      {#if live}
        <button
          style:width="{place?.width}px"
          style:height="{place?.height}px"
          aria-label={cardName(card)}
          aria-pressed={controls.raised.includes(card)}
          aria-describedby={descriptionOf(card)}
          tabindex={index === Math.min(cursor, held.length - 1) ? 0 : -1}
          onfocus={() => (cursor = index)}
          onpointerdown={(event) => drag.start(event, card)}
          onclick={(event) => drag.click(event, card)}
          onkeydown={(event) => onkeydown(event, card, index)}
        >
          {@render picture(card, place)}
        </button>
      {:else}
        {@render picture(card, place)}
      {/if}
    </div>
  {/each}
  <span id="{id}-playable" hidden>{t("hand.playable")}</span>
  <span id="{id}-hinted" hidden>{t("hand.hinted")}</span>
</div>

<style>
  .hand {
    --picked-lift: 18px;

    position: relative;
    width: 100%;
    height: 100%;
  }

  /* Only the lower edge cuts, so that cards can still lift and fly in. */
  .cropped {
    clip-path: inset(-100vh -100vw -4px);
  }

  /* A picked card must not hide the index in the row above. */
  .tight {
    --picked-lift: 10px;
  }

  .place {
    position: absolute;
    z-index: 0;
  }

  button {
    position: relative;
    display: block;
    padding: 0;
    border: 0;
    outline: none;
    background: none;
    touch-action: none;
  }

  /* A picked card rises above its button, so the button is extended to cover it. */
  [aria-pressed="true"]::before {
    content: "";
    position: absolute;
    inset: calc(2px - var(--picked-lift)) 0 100%;
  }

  .holder {
    position: absolute;
    inset: 0 auto auto 0;
    pointer-events: none;
  }

  /* On layers of their own, cards lift and fly without their neighbours being painted again. */
  .picture {
    display: block;
    will-change: transform;
  }

  .rising {
    animation: take-off 240ms -40ms ease-out forwards;
  }

  @keyframes take-off {
    from {
      transform: translateY(-18px);
    }

    to {
      transform: translateY(-70%);
    }
  }

  .away {
    visibility: hidden;
  }

  .hold {
    --lift: 0px;

    position: relative;
    display: block;
    border-radius: calc(var(--card-width) * 0.08);
    rotate: var(--turn);
    translate: 0 calc(var(--sink) - var(--lift));
    transition:
      translate var(--quick) var(--ease),
      rotate 300ms var(--ease);
  }

  .trump {
    --paper: var(--paper-trump);
  }

  .barred::after {
    content: "";
    position: absolute;
    inset: 0;
    border-radius: inherit;
    background: rgb(38 28 22 / 32%);
  }

  .ready {
    --lift: 6px;
  }

  @media (hover: hover) {
    button:hover .hold:not(.barred, .picked) {
      --lift: 9px;
    }
  }

  .hinted {
    --lift: 8px;

    box-shadow: var(--glow-hint);
  }

  .picked {
    --lift: var(--picked-lift);

    box-shadow:
      0 0 0 3px var(--brass),
      0 6px 16px rgb(0 0 0 / 45%);
  }

  button:focus-visible .hold {
    outline: 3px solid var(--focus);
    outline-offset: 3px;
    box-shadow: 0 0 0 3px var(--ink);
  }

  button:focus-visible .picked {
    box-shadow: 0 0 0 3px var(--brass-deep);
  }
</style>
