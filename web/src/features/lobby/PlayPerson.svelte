<!-- @component Home's way to a stranger: one press to seek, and then the seek itself. -->
<script lang="ts">
  import Problem from "../../app/Problem.svelte";
  import { Task } from "../../app/task.svelte";
  import { lobby as t, rooms } from "../../locales";
  import { prepareSound } from "../../table/feedback";
  import Choices from "../../ui/Choices.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Icon from "../../ui/Icon.svelte";
  import { lobby } from "./lobby.svelte";
  import SeekLine from "./SeekLine.svelte";
  import { poolName } from "./text";
  import { wish, wishedPool } from "./wish";

  const task = new Task();
  let choosing = $state(false);

  const busy = $derived(lobby.state?.busy);

  function seek() {
    prepareSound();
    void task.run(() => lobby.startSeek(wishedPool()));
  }
</script>

{#snippet emblem()}<span class="emblem"><Icon name="people" size={24} /></span>{/snippet}

{#if lobby.seek}
  <SeekLine seek={lobby.seek} />
{:else if busy}
  <div class="seek">
    <a class="button go" href="/r/{busy.room}">{@render emblem()}{t(busy.dealt ? "back" : "ready.go")}</a>
  </div>
{:else}
  <div class="seek">
    <button type="button" class="button go" aria-describedby="usual-pool" onclick={seek}>
      {@render emblem()}
      <span class="label">
        {t("play")}<small id="usual-pool" class="truncate" aria-hidden="true">{poolName(wishedPool())}</small>
      </span>
    </button>
    <button type="button" class="button icon" aria-label={t("setup")} onclick={() => (choosing = true)}>
      <Icon name="down" size={18} />
    </button>
  </div>
{/if}
<Problem code={task.problem} />

{#if choosing}
  <Dialog title={t("setup")} onclose={() => (choosing = false)}>
    <div class="stack">
      <Choices
        label={t("setup")}
        hideLabel
        values={[true, false]}
        bind:value={wish.any}
        name={(any) => t(any ? "any" : "setup.own")}
        note={wish.any ? t("setup.any.note") : t("setup.own.note", { game: poolName(wishedPool()) })}
      />
      <p class="small soft">{t("setup.note")}</p>
    </div>
    {#snippet footer()}
      <button type="button" class="button primary" onclick={() => (choosing = false)}>{rooms("done")}</button>
    {/snippet}
  </Dialog>
{/if}

<style>
  .seek {
    display: flex;
  }

  .seek .button {
    min-height: 64px;
    border-color: var(--brass-deep);
    border-radius: 0 16px 16px 0;
  }

  .seek .go {
    flex: 1;
    justify-content: start;
    gap: var(--space-3);
    padding-inline: var(--space-3) var(--space-1);
    border-inline-end: 0;
    border-radius: 16px 0 0 16px;
    font: 700 clamp(1rem, 4.9vw, 1.25rem) / 1.15 var(--font-display);
    text-align: start;
  }

  .seek .go:only-child {
    border-inline-end: 1px solid var(--brass-deep);
    border-radius: 16px;
  }

  .go,
  .label {
    min-width: 0;
  }

  .seek .icon {
    flex: none;
  }

  small {
    display: block;
    color: var(--text-soft);
    font: 400 var(--text-s) var(--font);
  }

  .emblem {
    display: grid;
    flex: none;
    place-items: center;
    width: 44px;
    height: 44px;
    border-radius: 50%;
    background: var(--brass);
    color: var(--ink);
  }
</style>
