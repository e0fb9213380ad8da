<!-- @component A review: its progress, and then one player's graph and marks, and what decided the game. -->
<script lang="ts">
  import Problem from "../../app/Problem.svelte";
  import WarmUp from "../../app/WarmUp.svelte";
  import { replay as t } from "../../locales";
  import type { Decision, Mark } from "../../protocol";
  import Deciding from "./Deciding.svelte";
  import Entry from "./Entry.svelte";
  import Graph from "./Graph.svelte";
  import "./marks.css";
  import type { Playback } from "./playback.svelte";
  import type { ReviewRequest } from "./reviewRequest.svelte";
  import SeatPicker from "./SeatPicker.svelte";
  import { changeText, lessonText, markedText, SIGNS } from "./text";

  interface Props {
    reviewRequest: ReviewRequest;
    playback: Playback;
    names: string[];
    /** The seats of leavers. */
    left?: number[];
    onretry: (decision: Decision) => void;
    onjump?: () => void;
  }

  let { reviewRequest, playback, names, left = [], onretry, onjump }: Props = $props();

  const review = $derived(reviewRequest.review);
  const { ahead = 0, done = 0, total = 0 } = $derived(reviewRequest.progress);
  const own = $derived(reviewRequest.decisions.filter(({ seat }) => seat === playback.seat));
  /** The marked moves, the costliest even if they have no mark, and those at which a solved ending began or changed. */
  const notable = $derived(
    own.filter(({ better, forced }, index) => {
      const before = own[index - 1];
      return better || (forced && forced !== (before?.forced_after ?? before?.forced));
    }),
  );

  function jump(number: number) {
    playback.seek(number - 1);
    onjump?.();
  }
</script>

<div class="stack small">
  <p role="status" class={{ "visually-hidden": review || !reviewRequest.task.busy }}>
    {#if review}{t("review.done")}{:else if reviewRequest.task.busy}
      {ahead > 0 ? t("review.queued", { ahead }) : t(total > 0 ? "review.working" : "review.starting")}
    {/if}
  </p>
  {#if review}
    <SeatPicker label={t("review.player")} {names} bind:seat={playback.seat} />
    {#if own.length === 0}
      <p class="soft">{t("review.empty")}</p>
    {:else}
      <h3>{t("chance")}</h3>
      <Graph
        decisions={own}
        swings={review.breakdowns?.[playback.seat]?.swings}
        outcome={review.outcomes?.[playback.seat]}
        {playback}
      />
      <p class="row">
        {#each Object.keys(SIGNS) as Mark[] as mark (mark)}
          <span class={["badge", mark]}>
            {t(`count.${mark}`, { count: own.filter((decision) => decision.mark === mark).length })}
          </span>
        {/each}
      </p>
    {/if}
    {#if review.moments_by_seat}
      <Deciding {review} {playback} {names} {left} onjump={jump} />
    {/if}
    {#if notable.length > 0}
      <h3>{t("notable", { name: names[playback.seat] ?? "" })}</h3>
      <ol>
        {#each notable as decision (decision.number)}
          {const { number, mark, better, kind, chance, chance_after } = $derived(decision)}
          {const move = $derived(t("move", { number }))}
          <Entry
            {mark}
            title={better ? markedText(decision) : t("solved")}
            lines={[
              ...(kind ? [`${move} · ${changeText(chance, chance_after)}`, t(`kind.${kind}`)] : [move]),
              lessonText(decision),
            ]}
            current={playback.played === number - 1}
            onclick={() => jump(number)}
            onretry={better ? () => onretry(decision) : undefined}
          />
        {/each}
      </ol>
    {/if}
  {:else if reviewRequest.task.busy}
    {#if total > 0}
      <progress max={total} value={done} aria-label={t("review.working")}></progress>
    {:else}
      <progress aria-label={t("review.starting")}></progress>
      <WarmUp />
    {/if}
  {:else}
    <Problem code={reviewRequest.task.problem} />
    <button class="button primary" onclick={() => reviewRequest.start()}>{t("review.start")}</button>
  {/if}
  <p class="soft">{t("review.how")}</p>
</div>

<style>
  progress {
    width: 100%;
  }

  .stack :global(ol) {
    display: grid;
    gap: var(--space-1);
    padding: 0;
    list-style: none;
  }

  .badge {
    color: var(--mark);
  }
</style>
