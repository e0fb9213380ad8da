<!-- @component What decided a finished game, for the player that it is seen from. -->
<script lang="ts">
  import { cardText } from "../../cards/deck";
  import { percent } from "../../i18n/format";
  import { replay as t } from "../../locales";
  import type { Moment, Review } from "../../protocol";
  import Entry from "./Entry.svelte";
  import Luck from "./Luck.svelte";
  import type { Playback } from "./playback.svelte";
  import { changeText, markedText } from "./text";

  interface Props {
    review: Review;
    playback: Playback;
    names: string[];
    left: number[];
    onjump: (number: number) => void;
  }

  let { review, playback, names, left, onjump }: Props = $props();

  const moments = $derived(review.moments_by_seat?.[playback.seat] ?? []);
  const own = $derived(review.decisions.filter(({ seat }) => seat === playback.seat));
  const breakdown = $derived(review.breakdowns?.[playback.seat]);
  const slipped = $derived(Boolean(review.costliest?.[playback.seat]?.length));
  const decisionAt = (number?: number | null) => review.decisions.find((decision) => decision.number === number);

  const summary = $derived([
    ...left.map((seat) => t("moments.left", { name: names[seat] ?? "" })),
    ...(own.length > 0 && !own.some(({ mark }) => mark) ? [t(slipped ? "moments.onlySlips" : "moments.noError")] : []),
    ...(own[0] && moments.length + left.length === 0 ? [t("moments.noTurn", { chance: percent(own[0].chance) })] : []),
  ]);

  function swingLines({ since, number, before, after, error_at, drawn = [] }: Moment): string[] {
    const error = decisionAt(error_at);
    return [
      `${t("moment.moves", { first: since ?? number, last: number })} · ${changeText(before, after)}`,
      ...(error ? [t("moment.error", { name: names[error.seat] ?? "", number: error.number })] : []),
      ...(drawn.length > 0 ? [t("moment.drawn", { cards: drawn.map(cardText).join(" ") })] : []),
    ];
  }
</script>

<h3>{t("moments")}</h3>
{#if breakdown && own.length > 0}<Luck {breakdown} playedOut={left.length === 0} />{/if}
{#if summary.length > 0}<p>{summary.join(" ")}</p>{/if}
{#if moments.length > 0}
  <ol>
    {#each moments as moment (moment.kind + moment.number)}
      {const { number, before, after, owner = "cards" } = $derived(moment)}
      {const error = $derived(moment.kind === "error" ? decisionAt(number) : undefined)}
      <Entry
        mark={error?.mark}
        title={error ? markedText(error) : t(after > before ? "moment.rose" : "moment.fell", { owner })}
        lines={error ? [`${t("move", { number })} · ${changeText(before, after)}`] : swingLines(moment)}
        current={playback.played === number - 1}
        onclick={() => onjump(number)}
      />
    {/each}
  </ol>
{/if}
