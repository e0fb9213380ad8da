<!-- @component The cards in play: each attack card with its cover, and how many more would fit. -->
<script lang="ts">
  import Card from "../../cards/Card.svelte";
  import { cardName } from "../../cards/deck";
  import { PIP } from "../../cards/pips";
  import { suitOf, type Suit } from "../../game/cards";
  import { parse, usesOf, type Move } from "../../game/moves";
  import { table as t } from "../../locales";
  import Icon from "../../ui/Icon.svelte";
  import type { Controls } from "../input/controls.svelte";
  import type { Drag } from "../input/drag.svelte";
  import { SHORTCUTS } from "../input/keys";
  import RoomLeft from "./RoomLeft.svelte";

  let { controls, drag, hint }: { controls: Controls; drag: Drag; hint: Move | null } = $props();

  const game = $derived(controls.game);
  const uses = $derived(drag.cards.length > 0 ? usesOf(drag.cards, controls.moves) : controls.uses);
  const laidOut = $derived(drag.frozen ?? game);
  const offered = $derived(new Set(laidOut.legal_moves.map((text) => parse(text).kind)));
  const slots = $derived(
    (game.table.length === 0 ? (["attack"] as const) : (["transfer", "show"] as const)).filter((kind) =>
      offered.has(kind),
    ),
  );
  // In steps of two, so that the cards seldom change size.
  const places = $derived(2 * Math.max(1, Math.ceil((laidOut.table.length + slots.length) / 2)));
  const defending = $derived(offered.has("take") || offered.has("cover"));
</script>

{#snippet picture(card: string)}
  <span
    class={["picture", { trump: suitOf(card) === game.trump, doubted: controls.unconfirmed?.target === card }]}
    data-card={card}
  >
    <span class="lie"><Card {card} /></span>
  </span>
{/snippet}

<!-- Where both cards of a pair can be called, each has the part of the pair that it shows in. -->
{#snippet call(card: string, part: "under" | "above" | false)}
  <button
    class={["call", part]}
    aria-label={t("cheat.doubt", { card: cardName(card) })}
    aria-pressed={controls.unconfirmed?.text === `catch ${card}`}
    aria-keyshortcuts={SHORTCUTS.catch}
    onclick={() => controls.doubt(card)}
  ></button>
{/snippet}

{#snippet slot(kind: "attack" | "transfer" | "show")}
  {const spot = $derived(kind === "attack" ? "table" : kind)}
  {const target = $derived(uses.some((move) => move.kind === kind))}
  <li
    class={[
      kind === "show" && "offer",
      { target, over: target && drag.over === spot, hinted: kind === "show" && hint?.kind === kind },
    ]}
  >
    <span class="attack slot" aria-hidden="true">
      <Icon name={kind === "show" ? "watch" : kind} size={24} />{t(`bout.${kind}`)}
    </span>
    <button
      data-spot={spot}
      aria-label={t(`bout.${kind}Here`)}
      aria-keyshortcuts={SHORTCUTS[kind]}
      onclick={() => controls.tapSpot(spot)}
    ></button>
  </li>
{/snippet}

<section class={["bout", { inviting: drag.over && uses.length > 0 }]} aria-label={t("bout")}>
  <div class="area" data-anchor="bout">
    <svg class="emblem" viewBox="-20 -20 40 40" aria-hidden="true">
      <circle r="19.5" /><circle r="18.3" /><path d={PIP[game.trump as Suit]} transform="scale(1.2)" />
    </svg>
    <ul style:--places={places}>
      {#each game.table as [attack, cover], index (attack)}
        {const target = $derived(uses.some((move) => move.target === attack))}
        {const late = $derived(index - laidOut.table.length)}
        <li
          class={{ target, over: target && drag.over === attack, hinted: hint?.target === attack, late: late >= 0 }}
          style:--late={late}
        >
          <span class={["attack", { uncovered: !cover }]}>{@render picture(attack)}</span>
          {#if cover}
            <span class="cover">{@render picture(cover)}</span>
            <span class="visually-hidden">
              {t("bout.covered", { attack: cardName(attack), cover: cardName(cover) })}
            </span>
            {#if controls.canCall(attack)}{@render call(attack, controls.canCall(cover) && "under")}{/if}
            {#if controls.canCall(cover)}{@render call(cover, controls.canCall(attack) && "above")}{/if}
          {:else if controls.canCall(attack) && !(defending && (controls.raised.length > 0 || drag.cards.length > 0))}
            {@render call(attack, false)}
          {:else if defending}
            <button
              data-spot={attack}
              aria-label={t("bout.cover", { attack: cardName(attack) })}
              onclick={() => controls.tapSpot(attack)}
            ></button>
          {:else}
            <span class="visually-hidden">{cardName(attack)}</span>
          {/if}
        </li>
      {/each}
      {#each slots as kind (kind)}{@render slot(kind)}{/each}
    </ul>
  </div>
  <RoomLeft {game} />
</section>

<style>
  .bout {
    display: grid;
    grid-area: bout;
    grid-template-rows: minmax(0, 1fr) auto;
    height: 100%;
    border-radius: var(--radius-l);
  }

  .inviting {
    background: rgb(255 246 227 / 6%);
  }

  .area {
    position: relative;
    container-type: size;
  }

  /* The trump suit, printed on the cloth. */
  .emblem {
    position: absolute;
    inset: 0;
    width: min(92cqmin, 250px);
    margin: auto;
    fill: rgb(6 30 16 / 16%);
  }

  circle {
    fill: none;
    stroke: rgb(6 30 16 / 20%);
    stroke-width: 0.25;
  }

  /* The cards are as large as the better of one row and two rows allows. */
  ul {
    --gap: clamp(4px, 5cqw - 6px, 18px);
    --half: max(2, var(--places) / 2);
    --of-all: calc((100cqw + var(--gap)) / var(--places) - var(--gap) - 1px);
    --of-half: calc((100cqw + var(--gap)) / var(--half) - var(--gap) - 1px);
    --one-row: min(var(--of-all) - var(--least-shift), var(--of-all) / 1.34, 100cqh / 1.7);
    --two-rows: min(var(--of-half) - var(--least-shift), var(--of-half) / 1.34, (100cqh - 4px) / 3.25);
    --card-width: min(var(--largest-card), max(var(--one-row), var(--two-rows)));
    --shift: max(var(--least-shift), var(--card-width) * 0.34);

    display: flex;
    flex-wrap: wrap;
    place-content: center;
    gap: 4px var(--gap);
    height: 100%;
    padding: 0;
    list-style: none;
    will-change: transform;
  }

  li {
    position: relative;
    width: calc(var(--card-width) + var(--shift));
    height: calc(var(--card-width) * 1.55);
  }

  /* A card thrown in during a drag waits in the corner, so that the others stay where they are. */
  .late {
    --card-width: 30px;
    --shift: 0px;

    position: absolute;
    top: 0;
    right: calc(var(--late) * 16px);
    pointer-events: none;
  }

  .attack,
  .cover {
    position: absolute;
    width: var(--card-width);
    height: calc(var(--card-width) * 1.4);
  }

  .uncovered,
  .slot {
    inset: 0;
    margin: auto;
  }

  .cover {
    right: 0;
    bottom: 0;
  }

  .picture,
  .lie {
    display: block;
    border-radius: calc(var(--card-width) * 0.08);
  }

  .picture {
    will-change: transform;
  }

  .trump {
    --paper: var(--paper-trump);
  }

  .attack .lie {
    rotate: -2deg;
  }

  .cover .lie {
    rotate: 4deg;
  }

  .target .lie,
  .hinted .attack .lie,
  .target .slot {
    box-shadow: var(--glow-target);
  }

  .doubted .lie {
    box-shadow:
      0 0 0 3px var(--paper),
      0 0 0 6px var(--cherry);
  }

  .over .lie,
  .over .slot {
    scale: 1.08;
  }

  .slot {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 2px;
    border: 2px dashed rgb(255 246 227 / 45%);
    border-radius: calc(var(--card-width) * 0.08);
    font-size: clamp(9px, var(--card-width) * 0.17, 14px);
    font-weight: 500;
  }

  .offer .slot {
    border: 2px solid var(--brass);
    background: var(--felt-deep);
    color: var(--brass-lit);
  }

  .hinted .slot {
    box-shadow: var(--glow-hint);
  }

  .target .slot {
    border-color: transparent;
  }

  button {
    position: absolute;
    inset: 0;
    width: 100%;
    padding: 0;
    border: 0;
    border-radius: var(--radius-s);
    background: none;
  }

  .under {
    width: var(--shift);
  }

  .above {
    left: var(--shift);
    width: var(--card-width);
  }
</style>
