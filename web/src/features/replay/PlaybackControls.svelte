<!-- @component The slider and the buttons that move through a game. -->
<script lang="ts">
  import { replay as t } from "../../locales";
  import type { Review } from "../../protocol";
  import Icon from "../../ui/Icon.svelte";
  import "./marks.css";
  import type { Playback } from "./playback.svelte";

  let { playback, review, onplayhere }: { playback: Playback; review: Review | null; onplayhere: () => void } =
    $props();

  const total = $derived(playback.moves.length);
  const marked = $derived(review?.decisions.filter(({ mark, seat }) => mark && seat === playback.seat) ?? []);
  const over = $derived(playback.atEnd && playback.scene.game.result !== null);
</script>

{#snippet step(icon: "first" | "previous" | "next" | "last", able: boolean, act: () => void)}
  {const label = $derived(t(`step.${icon}`))}
  <button class="button icon" data-repeatable aria-label={label} title={label} aria-disabled={!able} onclick={act}>
    <Icon name={icon} size={22} />
  </button>
{/snippet}

<div class="playback-controls">
  <div class="slider">
    <div class="track">
      {#each marked as { number, mark } (number)}
        <span class={mark} style:left="calc(8px + (100% - 16px) * {(number - 1) / total})"></span>
      {/each}
      {#each playback.falseMoves as { number } (number)}
        <span class="false" style:left="calc(8px + (100% - 16px) * {number / total})"></span>
      {/each}
      <input
        type="range"
        max={total}
        aria-label={t("position")}
        aria-valuetext={t("position.value", { played: playback.played, total, bout: playback.scene.game.bout })}
        bind:value={() => playback.played, (played) => played !== playback.played && playback.seek(played)}
      />
    </div>
    <span class="count small soft" aria-hidden="true" style:min-width="{2 * `${total}`.length + 1}ch">
      {playback.played}/{total}
    </span>
  </div>
  <div class="steps">
    {@render step("first", !playback.atStart, () => playback.stepBout(-1))}
    {@render step("previous", !playback.atStart, () => playback.step(-1))}
    {const label = $derived(t(playback.playing ? "pause" : "autoplay"))}
    <button class="button primary icon" aria-label={label} title={label} onclick={() => playback.togglePlaying()}>
      <Icon name={playback.playing ? "pause" : "play"} size={22} />
    </button>
    {@render step("next", !playback.atEnd, () => playback.step(1))}
    {@render step("last", !playback.atEnd, () => playback.stepBout(1))}
  </div>
  <button class="button here" disabled={over} onclick={onplayhere}>{t("playHere")}</button>
</div>

<style>
  .playback-controls {
    display: grid;
    grid-template: "slider slider" "steps here" / auto minmax(0, 1fr);
    gap: 0 var(--space-2);
    width: min(100%, 760px);
    margin-top: calc(-1 * var(--space-2));
  }

  .slider {
    display: flex;
    grid-area: slider;
    align-items: center;
    gap: var(--space-2);
  }

  .track {
    position: relative;
    flex: 1;
  }

  input {
    position: relative;
    display: block;
    width: 100%;
    height: var(--control);
    margin: 0;
    cursor: pointer;
    outline-offset: -4px;
  }

  .track span {
    position: absolute;
    top: 7px;
    width: 7px;
    height: 7px;
    border-radius: 50%;
    background: var(--mark);
    translate: -50%;
  }

  .track .false {
    --mark: var(--paper);

    top: 30px;
    border-radius: 1px;
    rotate: 45deg;
  }

  .count {
    font-variant-numeric: tabular-nums;
    text-align: end;
  }

  .steps {
    display: flex;
    grid-area: steps;
    justify-content: center;
    gap: var(--space-1);
  }

  .here {
    grid-area: here;
    padding-inline: var(--space-2);
    font-size: var(--text-s);
  }

  @media (width >= 700px) and (height >= 560px) {
    .playback-controls {
      grid-template: "steps slider here" / auto minmax(0, 1fr) auto;
      gap: var(--space-4);
      margin: 0;
    }
  }

  @media (orientation: landscape) and (height < 560px) {
    .playback-controls {
      grid-template: "slider" "steps" "here" / minmax(0, 1fr);
    }

    .here {
      margin-top: var(--space-2);
    }
  }
</style>
