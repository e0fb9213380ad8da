<!-- @component Another player's time for a move: a ring that empties round the portrait, and the seconds. -->
<script lang="ts">
  import { table as t } from "../../locales";
  import type { Clock } from "../../protocol";
  import { TimeLeft } from "./timeLeft.svelte";

  let { clock, readAt }: { clock: Clock; readAt: number } = $props();

  const time = new TimeLeft(
    () => clock,
    () => readAt,
  );
  const { seconds, share, low } = $derived(time);
</script>

<svg class={{ low }} viewBox="-12 -12 24 24" aria-hidden="true">
  <circle class="track" r="11" />
  <circle r="11" pathLength="1" stroke-dasharray="{share} 1" transform="rotate(-90)" />
</svg>
<span class={{ low }} role="timer" aria-label={t("clock", { seconds })}>{seconds}</span>

<style>
  svg {
    position: absolute;
    inset: -4px;
    width: calc(100% + 8px);
    fill: none;
    stroke: var(--brass);
    stroke-width: 2;
  }

  .track {
    stroke: var(--felt-deep);
    stroke-width: 2.2;
  }

  svg.low {
    stroke: #ff7a66;
  }

  [role="timer"] {
    position: absolute;
    top: -7px;
    left: calc(100% - 12px);
    z-index: 1;
    min-width: 2em;
    padding: 0 3px;
    border-radius: var(--radius-round);
    background: var(--brass);
    box-shadow: var(--shadow-low);
    color: var(--ink);
    font-size: var(--text-xs);
    font-variant-numeric: tabular-nums;
    font-weight: 600;
    line-height: 1.3;
    text-align: center;
  }

  [role="timer"].low {
    background: var(--cherry);
    color: var(--text);
  }
</style>
