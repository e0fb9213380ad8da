<!-- @component Where the tournament has got to, with the time to its start or its next round counted down. -->
<script lang="ts">
  import { secondsLeft } from "../../lib/countdown";
  import { tournaments as t } from "../../locales";
  import { TOO_FEW_WAIT_SECONDS, type Tournament } from "../../protocol";
  import { countdownText, statusText } from "./text";

  let { tournament, receivedAt }: { tournament: Tournament; receivedAt: number } = $props();

  /** A round opens a moment after its time. Any later, it must be waiting for players. */
  const OPENING_SECONDS = 4;

  const { next_round_ms, round, games, standings } = $derived(tournament);
  const playing = $derived(games.filter(({ points }) => !points).length);
  const here = $derived(standings.filter(({ present }) => present).length);
  const toGiveUp = $derived(
    next_round_ms === null ? null : secondsLeft(next_round_ms + 1000 * TOO_FEW_WAIT_SECONDS, receivedAt),
  );
  const overdue = $derived(toGiveUp !== null && toGiveUp < TOO_FEW_WAIT_SECONDS - OPENING_SECONDS);

  const headline = $derived.by(() => {
    if (toGiveUp === null) return statusText(tournament);
    if (overdue) return t("status.tooFew");
    const time = countdownText(Math.max(0, toGiveUp - TOO_FEW_WAIT_SECONDS));
    return round ? t("status.break", { round: round + 1, time }) : t("status.startsIn", { time });
  });
</script>

<div>
  <h2>{headline}</h2>
  <p class="soft" role="status">
    {playing > 0 ? t("stillPlaying", { count: playing }) : t("entrants", { count: standings.length })}
    {#if !playing && standings.some(({ present }) => present !== null)}· {t("here.count", { count: here })}{/if}
  </p>
  {#if overdue}<p>{t(round ? "tooFew.ends" : "tooFew.calledOff", { time: countdownText(toGiveUp ?? 0) })}</p>{/if}
</div>

<style>
  h2 {
    color: var(--text-accent);
    font-size: 1.4em;
    font-variant-numeric: tabular-nums;
  }
</style>
