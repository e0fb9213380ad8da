<!-- @component The player's own time: the seconds, and a bar that empties above the buttons. Near the end, the whole screen warns. -->
<script lang="ts">
  import { table as t } from "../../locales";
  import type { Clock } from "../../protocol";
  import Icon from "../../ui/Icon.svelte";
  import { warnOfLowTime } from "../feedback";
  import { TimeLeft } from "./timeLeft.svelte";

  let { clock, readAt }: { clock: Clock; readAt: number } = $props();

  const LAST_SECONDS = 3;

  const time = new TimeLeft(
    () => clock,
    () => readAt,
  );
  /** It changes as time gets low, and at each of the last seconds. */
  const alarm = $derived(time.low ? Math.min(time.seconds, LAST_SECONDS + 1) : 0);

  $effect(() => {
    if (alarm) warnOfLowTime();
  });
</script>

<div class={["track", { low: time.low }]}><div class="bar" style:scale="{time.share} 1"></div></div>
<div class={["own-clock", { low: time.low }]}>
  <span role="timer" aria-label={t("clock", { seconds: time.seconds })}>
    <Icon name="clock" size={16} />{time.seconds}
  </span>
</div>
{#if time.low}<div class="alarm" role="alert"><span class="visually-hidden">{t("clock.low")}</span></div>{/if}

<style>
  .track,
  .own-clock {
    --colour: var(--brass);

    position: relative;
    z-index: 3;
    justify-self: center;
    pointer-events: none;
  }

  .track {
    grid-area: rail;
    align-self: start;
    width: min(100%, 560px);
    height: 6px;
    background: var(--wood-deep);
  }

  /* Beside the bar, the seconds would hide the last cards of a large hand. */
  .own-clock {
    grid-area: middle;
    align-self: end;
    width: min(100% - var(--space-3), 624px);
  }

  .low {
    --colour: #ff5a47;
  }

  .bar {
    height: 100%;
    background: var(--colour);
    transform-origin: right;
    will-change: transform;
  }

  [role="timer"] {
    position: absolute;
    right: 0;
    bottom: 0;
    display: flex;
    align-items: center;
    gap: 3px;
    padding: 0 var(--space-2);
    border-radius: var(--radius-s);
    background: var(--colour);
    color: var(--ink);
    font: 700 var(--text-l) / 1.3 var(--font-display);
    font-variant-numeric: tabular-nums;
  }

  .low [role="timer"] {
    font-size: var(--text-xxl);
    line-height: 1.1;
  }

  .alarm {
    position: absolute;
    inset: 0;
    z-index: 3;
    box-shadow:
      inset 0 0 0 4px #ff5a47,
      inset 0 0 48px 12px rgb(255 60 40 / 70%);
    pointer-events: none;
    animation: throb 500ms infinite alternate;
  }

  @keyframes throb {
    to {
      opacity: 0.45;
    }
  }
</style>
