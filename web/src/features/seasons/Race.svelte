<!-- @component The leaders' points after each evening. Each line has a colour and a dash of its own. -->
<script lang="ts">
  import { seasons as t } from "../../locales";
  import type { RaceLine, SeasonStanding } from "../../protocol";
  import Name from "../../ui/Name.svelte";
  import { pointsText } from "../tournaments/text";

  let { race, standings }: { race: RaceLine[]; standings: SeasonStanding[] } = $props();

  const HEIGHT = 200;
  const [LEFT, RIGHT, TOP, BOTTOM] = [34, 10, 10, 24];
  const COLOURS = ["#f3c95c", "#8fd3ff", "#ff9d8a", "#9be29b", "#d9b3ff", "#e6e0d2", "#ff8fd0"];
  const DASHES = ["none", "9 4", "2 5", "12 4 2 4"];

  let width = $state(300);

  const evenings = $derived(race[0]?.points.length ?? 0);
  const most = $derived(Math.max(1, ...race.flatMap(({ points }) => points)));
  const step = $derived(Math.ceil(most / 4));
  const levels = $derived(Array.from({ length: Math.ceil(most / step) + 1 }, (_, index) => index * step));
  const labelEvery = $derived(Math.ceil(evenings / 10));

  const x = (evening: number) => LEFT + (evening / evenings) * (width - LEFT - RIGHT);
  const y = (points: number) => HEIGHT - BOTTOM - (points / (levels.at(-1) ?? 1)) * (HEIGHT - TOP - BOTTOM);
  const pen = (index: number) => ({ stroke: COLOURS[index], "stroke-dasharray": DASHES[index % DASHES.length] });
  const nameOf = (id: string) => standings.find(({ player }) => player === id)?.name ?? "";
</script>

<section class="panel stack">
  <h2>{t("race")}</h2>
  <div bind:clientWidth={width}>
    <svg viewBox="0 0 {width} {HEIGHT}" height={HEIGHT} role="img" aria-label={t("race.text")}>
      {#each levels as level (level)}
        <line class="grid" x1={LEFT} x2={width - RIGHT} y1={y(level)} y2={y(level)} />
        <text x={LEFT - 6} y={y(level) + 4} text-anchor="end">{level}</text>
      {/each}
      {#each { length: evenings }, index}
        {#if (index + 1) % labelEvery === 0}<text x={x(index + 1)} y={HEIGHT - 6} text-anchor="middle">
            {index + 1}
          </text>{/if}
      {/each}
      {#each [...race.entries()].reverse() as [index, { player, points }] (player)}
        <polyline
          points={[0, ...points].map((total, evening) => `${x(evening)},${y(total)}`).join(" ")}
          {...pen(index)}
        />
      {/each}
    </svg>
  </div>
  <ul class="small">
    {#each race as { player, points }, index (player)}
      <li>
        <svg width="28" height="8" aria-hidden="true"><polyline points="2,4 26,4" {...pen(index)} /></svg>
        <Name name={nameOf(player)} />
        <span class="soft">{pointsText(points.at(-1) ?? 0)}</span>
      </li>
    {/each}
  </ul>
  <p class="small soft">{t("race.text")}</p>
</section>

<style>
  div > svg {
    display: block;
    width: 100%;
  }

  polyline {
    fill: none;
    stroke-width: 2.5;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .grid {
    stroke: var(--line);
  }

  text {
    fill: var(--text-soft);
    font-size: var(--text-xs);
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-4);
    padding: 0;
    list-style: none;
  }

  li {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    max-width: 100%;
    white-space: nowrap;
  }

  li > svg {
    flex: none;
  }
</style>
