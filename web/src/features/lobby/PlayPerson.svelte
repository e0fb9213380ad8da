<!-- @component Home's way to a stranger: one press to seek, and then the seek itself. -->
<script lang="ts">
  import Problem from "../../app/Problem.svelte";
  import { Task } from "../../app/task.svelte";
  import { stored } from "../../lib/stored.svelte";
  import { lobby as t, rooms } from "../../locales";
  import { presetName } from "../../locales/names";
  import { PRESETS, type Pool } from "../../protocol";
  import { prepareSound } from "../../table/feedback";
  import Choices from "../../ui/Choices.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Icon from "../../ui/Icon.svelte";
  import { chosenGame } from "../setup/choices";
  import { presetNote } from "../setup/text";
  import { lobby } from "./lobby.svelte";
  import Pending from "./Pending.svelte";
  import { poolName } from "./text";

  /** Until a preset is chosen here, it is that of Quick Play. */
  const usual = stored<Pool>("seek", { preset: "", seats: 2 });
  const task = new Task();
  let choosing = $state(false);

  const pool = $derived({ preset: usual.preset || chosenGame(usual.seats).preset, seats: usual.seats });

  function seek() {
    prepareSound();
    void task.run(() => lobby.startSeek(pool));
  }
</script>

{#if !lobby.seek && !lobby.table}
  <div class="seek">
    <button type="button" class="button go" aria-describedby="usual-pool" onclick={seek}>
      <span class="emblem"><Icon name="person" size={24} /></span>
      <span>{t("play")}<small id="usual-pool" aria-hidden="true">{poolName(pool)}</small></span>
    </button>
    <button type="button" class="button icon" aria-label={t("setup")} onclick={() => (choosing = true)}>
      <Icon name="down" size={18} />
    </button>
  </div>
  {#if lobby.note}<p class="small soft" role="status">{t(`note.${lobby.note}`)}</p>{/if}
{/if}
<Pending framed />
<Problem code={task.problem} />

{#if choosing}
  <Dialog title={t("setup")} onclose={() => (choosing = false)}>
    <div class="stack">
      <Choices
        label={t("setup.seats")}
        values={[2, 4] as const}
        bind:value={usual.seats}
        name={(seats) => t("seats", { seats })}
        note={t("setup.note")}
      />
      <Choices
        label={t("setup.preset")}
        values={Object.keys(PRESETS)}
        bind:value={() => pool.preset, (preset) => (usual.preset = preset)}
        name={presetName}
        note={presetNote(pool.preset)}
      />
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
