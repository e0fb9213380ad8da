<!-- @component Another player: their portrait in front of their cards, and their name. -->
<script lang="ts">
  import Card from "../../cards/Card.svelte";
  import { table as t } from "../../locales";
  import { nameOf, splitTag } from "../../locales/names";
  import Icon from "../../ui/Icon.svelte";
  import StaffMark from "../../ui/StaffMark.svelte";
  import { isPartner, type SeatContext } from "./context";
  import Portrait from "./Portrait.svelte";

  let { context, seat }: { context: SeatContext; seat: number } = $props();

  const MOST_BACKS = 9;

  const size = $derived(context.game.hand_sizes[seat] ?? 0);
  const backs = $derived(Math.min(size, MOST_BACKS));
  const player = $derived(context.players[seat]);
  const [name, tag] = $derived(splitTag(nameOf(player)));
  const partner = $derived(isPartner(context, seat));
  // A spectator has no partner, so one team is marked to tell the two apart.
  const marked = $derived(partner || (context.game.seat === null && player?.team === 0));
</script>

<div class="seat" data-seat={seat}>
  <div class={["name", { toMove: context.game.turn === seat, marked }]} title={nameOf(player)}>
    {#if marked}<Icon name="partner" size={14} />{/if}
    <StaffMark player={player?.player} /><bdi class="truncate">{name}</bdi>{tag}
    {#if partner}<span class="visually-hidden">{t("seat.partner")}</span>{/if}
  </div>
  <div class="figure">
    <div class="backs">
      {#each { length: backs }, index (index)}
        <span style:rotate="{(index - (backs - 1) / 2) * Math.min(15, 88 / backs)}deg"><Card card={null} /></span>
      {/each}
    </div>
    <Portrait {context} {seat} />
    {#if size > 0}
      <span class="count" role="img" aria-label={t("seat.cards", { count: size })}>{size}</span>
    {/if}
  </div>
  {#if context.onseat}
    <button aria-label={t("seat.about", { name: nameOf(player) })} onclick={() => context.onseat?.(seat)}></button>
  {/if}
</div>

<style>
  .seat {
    position: relative;
    display: flex;
    flex-direction: column-reverse;
    align-items: center;
    gap: 3px;
    max-width: 100%;
    padding: var(--headroom, calc(var(--avatar-size) * 0.42)) 1px 0;
  }

  button {
    position: absolute;
    inset: 0 auto;
    z-index: 2;
    width: max(100%, var(--control));
    padding: 0;
    border: 0;
    border-radius: var(--radius-s);
    background: none;
  }

  .figure {
    position: relative;
  }

  .backs {
    --card-width: calc(var(--avatar-size) * 0.62);

    display: var(--fan, block);
  }

  .backs span {
    position: absolute;
    top: -40%;
    left: 19%;
    transform-origin: 50% 115%;
  }

  .count {
    position: absolute;
    top: 50%;
    left: calc(100% - 4px);
    display: grid;
    place-items: center;
    width: 1.5em;
    height: 1.85em;
    border: 1.5px solid var(--paper);
    border-radius: 4px;
    background: #8c1d22;
    box-shadow: var(--shadow-low);
    font: 700 max(12px, var(--avatar-size) * 0.27) / 1 var(--font-display);
    translate: 0 -50%;
  }

  .name {
    display: flex;
    align-items: center;
    gap: 0.25em;
    max-width: 100%;
    padding: 0 var(--name-padding, 0.55em);
    border-radius: var(--radius-round);
    background: var(--felt-deep);
    font-size: var(--name-size, var(--text-xs));
    font-weight: 500;
    line-height: 1.5;
  }

  .name :global(svg) {
    display: var(--partner-icon, block);
    flex: none;
  }

  .marked {
    background: #25507d;
  }

  .toMove {
    background: var(--brass);
    color: var(--ink);
  }
</style>
