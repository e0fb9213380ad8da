<!-- @component One place of a position. When it is open, tapped cards go there. -->
<script lang="ts">
  import { suitName } from "../../cards/deck";
  import { SUITS, suitOf } from "../../game/cards";
  import { advice as t } from "../../locales";
  import Choices from "../../ui/Choices.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Deck from "./Deck.svelte";
  import PlacedCards from "./PlacedCards.svelte";
  import { talonSize, toggle, type Place, type Position } from "./position";

  interface Props {
    position: Position;
    place: Place;
    open: Place | null;
  }

  let { position = $bindable(), place, open = $bindable() }: Props = $props();

  let section: HTMLElement;
  /** It follows the table, and the player can overrule it for the next card. */
  let covering = $derived(position.table.at(-1)?.[1] === null);

  function tap(card: string) {
    toggle(position, card, place, covering);
    if (place === "trump") open = "hand";
  }

  function nameTrumps(suit: string) {
    position.trump = suit;
    open = "hand";
  }

  // The screen itself opens at its top.
  let mounted = false;
  $effect(() => {
    if (open === place && mounted) section.scrollIntoView({ block: "nearest" });
    mounted = true;
  });
</script>

<section bind:this={section}>
  <button
    type="button"
    class="entry"
    aria-expanded={open === place}
    onclick={() => (open = open === place ? null : place)}
  >
    <PlacedCards {position} {place} />
    <Icon name={open === place ? "check" : "edit"} size={18} />
  </button>
  {#if open === place}
    {#if place === "trump" && talonSize(position) === 0}
      <Choices
        hideLabel
        label={t("place.trump")}
        values={SUITS}
        name={suitName}
        bind:value={() => suitOf(position.trump), nameTrumps}
      />
    {:else}
      {#if place === "table"}
        <Choices
          hideLabel
          label={t("next")}
          values={[false, true]}
          name={(cover) => t(cover ? "next.cover" : "next.attack")}
          bind:value={covering}
        />
      {:else}
        <p class="small soft">{t(typeof place === "number" ? "tap.known" : `tap.${place}`)}</p>
      {/if}
      <Deck {position} {place} ontap={tap} />
    {/if}
  {/if}
</section>

<style>
  section {
    display: grid;
    gap: var(--space-1);
    padding-block: var(--space-1);
  }

  section:not(:first-child) {
    border-top: 1px solid var(--line);
  }

  [aria-expanded="true"] {
    color: var(--text-accent);
  }
</style>
