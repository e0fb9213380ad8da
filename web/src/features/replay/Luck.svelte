<!-- @component How much of one player's result was play, and how much was luck. The colours are those of the graph's falls. -->
<script lang="ts">
  import { percent, signed } from "../../i18n/format";
  import { replay as t } from "../../locales";
  import type { Breakdown } from "../../protocol";
  import "./marks.css";

  let { breakdown, playedOut }: { breakdown: Breakdown; playedOut: boolean } = $props();

  const PARTS = { deal: "cards", cards: "cards", own: "own", others: "others" } as const;
  const parts = Object.keys(PARTS) as (keyof typeof PARTS)[];

  const { even, end } = $derived(breakdown);
  const luck = $derived(Math.round(10 * breakdown.luck) / 10);
  const widest = $derived(Math.max(0.5, ...parts.map((part) => Math.abs(breakdown[part]))));
  const change = (part: number) => signed(Math.round(100 * part)).replace(/\d+/, (size) => percent(+size / 100));
</script>

{#if playedOut && (end === 0 || end === 1)}
  <p><b>{t("luck.share", { result: end ? "win" : "loss", play: percent(1 - luck), luck: percent(luck) })}</b></p>
{/if}
<table>
  <caption class="soft">{t("luck.way", { even: percent(even), end: percent(end) })}</caption>
  <tbody>
    {#each parts as part (part)}
      {const share = $derived((50 * breakdown[part]) / widest)}
      <tr>
        <th scope="row">{t(`luck.${part}`)}</th>
        <td class="bar">
          <span class="by-{PARTS[part]}" style:width="{Math.abs(share)}%" style:left="{50 + Math.min(share, 0)}%"
          ></span>
        </td>
        <td class="change">{change(breakdown[part])}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-spacing: 0 var(--space-1);
    line-height: 1.2;
  }

  caption,
  th {
    font-weight: 400;
    text-align: start;
  }

  .bar {
    width: 30%;
    background: linear-gradient(var(--line-strong) 0 0) center / 1px 100% no-repeat;
  }

  span {
    position: relative;
    display: block;
    height: 12px;
    border-radius: 2px;
    background: var(--owner);
  }

  .change {
    padding-left: var(--space-2);
    font-variant-numeric: tabular-nums;
    font-weight: 700;
    text-align: end;
    white-space: nowrap;
  }
</style>
