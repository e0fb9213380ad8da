<!-- @component The picture of one card, or of its back. It is as wide as `--card-width`. -->
<script lang="ts">
  import courts from "virtual:courts";
  import { rankOf, suitOf } from "../game/cards";
  import back from "./back.svg";
  import { cardName, colourOf, indexOf } from "./deck";
  import { CORNERS, outlineOf } from "./face";

  interface Props {
    card: string | null;
    /** Whether a screen reader should name it. Leave this off where its button or caption does. */
    named?: boolean;
  }

  let { card, named = false }: Props = $props();
</script>

{#if card === null}
  <img class="card" src={back} alt="" draggable="false" />
{:else}
  {const suit = $derived(suitOf(card))}
  {const index = $derived(indexOf(card))}
  <svg
    class="card"
    data-index={index}
    viewBox="-50 -70 100 140"
    style:fill={colourOf(suit)}
    role={named ? "img" : undefined}
    aria-label={named ? cardName(card) : undefined}
    aria-hidden={!named}
  >
    {#if courts[card]}
      <image href={courts[card]} x="-38" y="-60" width="76" height="120" />
      <path class="frame" d="M-18-59H33q5 0 5 5V32M28 59H-33q-5 0-5-5V-14" />
      <path class="corner" d={CORNERS} />
    {:else if rankOf(card) !== "A"}
      <rect class="panel" x="-21" y="-61" width="42" height="122" rx="4" />
    {/if}
    <path d={outlineOf(card, index)} />
  </svg>
{/if}

<style>
  .card {
    display: block;
    flex: none;
    width: var(--card-width, 72px);
    height: calc(var(--card-width, 72px) * 1.4);
    border-radius: calc(var(--card-width, 72px) * 0.08);
    background: var(--paper);
    box-shadow:
      0 0 0 0.5px rgb(60 35 10 / 45%),
      -1px 1px 4px rgb(0 0 0 / 30%);
    pointer-events: none;
    -webkit-user-select: none;
    user-select: none;
  }

  .frame {
    fill: none;
    stroke: #27406e;
    stroke-width: 0.6;
  }

  /* Sets the pips apart from the one in the corner, which would otherwise be counted among them. */
  .panel {
    fill: rgb(196 150 60 / 13%);
    stroke: rgb(150 105 30 / 45%);
    stroke-width: 0.6;
  }

  .corner {
    fill: var(--paper);
  }
</style>
