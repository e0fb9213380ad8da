<!-- @component The first three places, and an evening's durak. Those who tie share a step. -->
<script lang="ts">
  import { listOf } from "../../i18n/format";
  import { tournaments as t } from "../../locales";
  import cap from "../play/result/cap.svg";
  import crown from "../play/result/crown.svg";
  import { pointsInWords } from "./text";

  interface Standing {
    name: string;
    place: number | null;
    points: number;
    durak?: boolean;
  }

  let { standings }: { standings: Standing[] } = $props();

  const namesOf = (some: Standing[]) => listOf(some.map(({ name }) => name));

  const winners = $derived(standings.filter(({ place, points, durak }) => place && place <= 3 && points > 0 && !durak));
  const steps = $derived(winners.filter(({ place }, index) => place !== winners[index - 1]?.place));
  const duraks = $derived(standings.filter(({ durak }) => durak));
</script>

{#if steps.length > 0}
  <ol aria-label={t("podium")}>
    {#each steps as { place, points } (place)}
      <li class="place-{place}">
        {#if place === 1}<img src={crown} alt="" />{/if}
        <strong>{namesOf(winners.filter((winner) => winner.place === place))}</strong>
        <span class="step"><b>{place}</b>{pointsInWords(points)}</span>
      </li>
    {/each}
  </ol>
{/if}
{#if duraks.length > 0}
  <p class="durak">
    <img src={cap} alt="" />
    <span>{t("durak.title", { count: duraks.length })}: <strong>{namesOf(duraks)}</strong></span>
  </p>
{/if}

<style>
  ol {
    display: flex;
    align-items: end;
    justify-content: center;
    gap: 0.3em;
    padding: 0;
    list-style: none;
    text-align: center;
  }

  li {
    display: grid;
    flex: 1 1 0;
    gap: 0.3em;
    min-width: 0;
    max-width: 16em;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  img {
    justify-self: center;
    width: 2.5em;
  }

  .step {
    display: grid;
    align-content: center;
    height: 5.5em;
    border-radius: var(--radius) var(--radius) 0 0;
    background: #d79a6a;
    color: var(--ink);
    font-size: 0.8em;
  }

  b {
    font: 700 2.2em / 1.1 var(--font-display);
  }

  .place-1 .step {
    height: 9em;
    background: var(--brass);
  }

  .place-2 {
    order: -1;
  }

  .place-2 .step {
    height: 7em;
    background: #d5d6d8;
  }

  .durak {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.6em;
    padding: 0.4em 0.8em;
    border-radius: var(--radius);
    background: var(--surface-sunken);
    overflow-wrap: anywhere;
  }
</style>
