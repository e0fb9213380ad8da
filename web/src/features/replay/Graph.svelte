<!-- @component One player's chance of not being the durak, at each of their decisions. A fall has its owner's colour. -->
<script lang="ts">
  import { percent } from "../../i18n/format";
  import { replay as t } from "../../locales";
  import type { Decision, Moment } from "../../protocol";
  import "./marks.css";
  import type { Playback } from "./playback.svelte";

  interface Props {
    decisions: Decision[];
    swings?: Moment[];
    outcome?: number;
    playback: Playback;
  }

  let { decisions, swings = [], outcome, playback }: Props = $props();

  const [WIDTH, HEIGHT, LEFT, EDGE] = [340, 132, 38, 8];
  const LEAST_FALL = 0.02;

  const total = $derived(playback.moves.length);
  const x = (played: number) => LEFT + (played / total) * (WIDTH - LEFT - EDGE);
  const y = (chance: number) => EDGE + (1 - chance) * (HEIGHT - 2 * EDGE);

  const points = $derived([
    ...decisions.flatMap(({ number, chance, chance_after }) => [
      { played: number - 1, chance },
      { played: number, chance: chance_after },
    ]),
    ...(outcome === undefined ? [] : [{ played: total, chance: outcome }]),
  ]);
  const falls = $derived(
    [
      ...decisions.map(({ number, chance, chance_after }) => {
        return { from: number - 1, to: number, before: chance, after: chance_after, owner: "own" };
      }),
      ...swings.map(({ since, number, before, after, owner }) => {
        const isLast = since === decisions.at(-1)?.number;
        return { from: since ?? 0, to: isLast ? number : number - 1, before, after, owner };
      }),
    ].filter(({ before, after }) => before - after >= LEAST_FALL),
  );
  const line = $derived(points.map(({ played, chance }) => `${x(played)},${y(chance)}`).join(" "));
  const floor = $derived(`${x(points.at(-1)?.played ?? 0)},${y(0)} ${x(points[0]?.played ?? 0)},${y(0)}`);
  const label = $derived.by(() => {
    const chances = points.map(({ chance }) => chance);
    const [first, last] = [percent(chances[0] ?? 0), percent(chances.at(-1) ?? 0)];
    return t("graph", { first, last, lowest: percent(Math.min(...chances)), highest: percent(Math.max(...chances)) });
  });

  function seek({ currentTarget, clientX, buttons }: PointerEvent & { currentTarget: Element }) {
    const { left, width } = currentTarget.getBoundingClientRect();
    const across = (((clientX - left) / width) * WIDTH - LEFT) / (WIDTH - LEFT - EDGE);
    if (buttons) playback.seek(Math.round(across * total));
  }
</script>

<svg viewBox="0 0 {WIDTH} {HEIGHT}" role="img" aria-label={label} onpointerdown={seek} onpointermove={seek}>
  {#each [0, 0.5, 1] as chance (chance)}
    <line class="grid" x1={LEFT} x2={WIDTH - EDGE} y1={y(chance)} y2={y(chance)} />
    <text x={LEFT - 4} y={y(chance)}>{percent(chance)}</text>
  {/each}
  <polygon points="{line} {floor}" />
  <polyline points={line} />
  {#each falls as { from, to, before, after, owner }, index (index)}
    <line class="fall by-{owner}" x1={x(from)} y1={y(before)} x2={x(to)} y2={y(after)} />
  {/each}
  <line class="now" x1={x(playback.played)} x2={x(playback.played)} y1={y(1)} y2={y(0)} />
  {#each decisions as { number, chance_after, mark } (number)}
    {#if mark}<circle class={mark} cx={x(number)} cy={y(chance_after)} r="5" />{/if}
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: min(100%, 96dvh);
    margin-inline: auto;
    border-radius: var(--radius-s);
    background: var(--surface-sunken);
    cursor: pointer;
    touch-action: pan-y;
    -webkit-user-select: none;
    user-select: none;
  }

  text {
    fill: var(--text-soft);
    font-size: 11px;
    text-anchor: end;
    dominant-baseline: central;
  }

  .grid {
    stroke: var(--line);
  }

  polygon {
    fill: var(--felt-lit);
    opacity: 0.55;
  }

  polyline {
    fill: none;
    stroke: var(--text-good);
    stroke-width: 2;
    stroke-linejoin: round;
  }

  .fall {
    stroke: var(--owner);
    stroke-width: 3;
    stroke-linecap: round;
  }

  .now {
    stroke: var(--text);
    stroke-dasharray: 3 3;
  }

  circle {
    fill: var(--mark);
    stroke: var(--surface-sunken);
    stroke-width: 2;
  }
</style>
