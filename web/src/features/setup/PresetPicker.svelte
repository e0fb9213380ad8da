<!-- @component The games to choose from: the player's own rules, saved or not, and the presets. -->
<script lang="ts">
  import Card from "../../cards/Card.svelte";
  import { presets as t } from "../../locales";
  import { presetName } from "../../locales/names";
  import { PRESETS } from "../../protocol";
  import { sameRules, saved, savedAs, type GameRules } from "./savedRules";
  import { presetNote } from "./text";

  let { value, onchoose }: { value: GameRules; onchoose: (game: GameRules) => void } = $props();

  const EMBLEMS: Record<string, string[]> = {
    classic: ["7S", "9S"],
    foursome: ["8D", "10D"],
    transfer: ["6C", "6H"],
    durok: ["2H", "2S"],
    traditional: ["AD", "AC"],
    modern: ["9C", "9D"],
    simple: ["6D", "7D"],
  };

  const id = $props.id();

  const own = $derived(savedAs(value));
  const backAtUnsaved = $derived(!own && saved.unsaved !== null && sameRules(saved.unsaved, value));

  const noteOn = ({ preset, options }: GameRules) =>
    `${presetName(preset)} · ${t("houseRules.count", { count: Object.keys(options).length })}`;
</script>

{#snippet row(key: string | number, game: GameRules, checked: boolean, name: string, note: string)}
  <label>
    <input
      type="radio"
      name={id}
      {checked}
      aria-labelledby="{id}-{key}"
      aria-describedby="{id}-{key}-note"
      onchange={() => onchoose(game)}
    />
    <span class="emblem">
      {#each EMBLEMS[key] ?? [null, null] as card, index (index)}<span><Card {card} /></span>{/each}
    </span>
    <span>
      <strong id="{id}-{key}"><bdi>{name}</bdi></strong>
      <small id="{id}-{key}-note">{note}</small>
    </span>
  </label>
{/snippet}

<fieldset class="field">
  <legend>{t("preset")}</legend>
  {#each saved.sets as set, index (set.name)}
    {@render row(index, set, set === own, set.name, noteOn(set))}
  {/each}
  {#each Object.keys(PRESETS) as preset (preset)}
    {@render row(
      preset,
      { preset, options: {} },
      !own && !backAtUnsaved && preset === value.preset,
      presetName(preset),
      presetNote(preset),
    )}
  {/each}
  <!-- Last, so that no row moves under the finger as it appears. -->
  {#if saved.unsaved}
    {@render row("unsaved", saved.unsaved, backAtUnsaved, t("unsaved"), noteOn(saved.unsaved))}
  {/if}
</fieldset>

<style>
  label {
    position: relative;
    display: flex;
    align-items: center;
    gap: var(--space-3);
    min-height: 48px;
    padding: 2px var(--space-2);
    border: 2px solid transparent;
    border-radius: var(--radius);
    background: var(--surface-sunken);
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  label:has(:checked) {
    border-color: var(--brass);
    background: var(--felt);
  }

  label:has(:focus-visible) {
    outline: 3px solid var(--focus);
    outline-offset: 1px;
  }

  input {
    position: absolute;
    z-index: 1;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
    cursor: pointer;
  }

  .emblem {
    --card-width: 26px;

    display: flex;
    margin-left: 2px;
  }

  .emblem > :first-child {
    rotate: -8deg;
  }

  .emblem > :last-child {
    margin-left: -14px;
    rotate: 10deg;
  }

  small {
    display: block;
    margin-top: 2px;
    color: var(--text-soft);
    font-size: 0.8125rem;
  }
</style>
