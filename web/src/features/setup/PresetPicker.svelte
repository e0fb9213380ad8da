<script lang="ts">
  import Card from "../../cards/Card.svelte";
  import { presetName } from "../../locales/names";
  import { t } from "../../locales/rules";
  import { PRESETS } from "../../protocol";
  import { presetNote } from "./text";

  let { value, onchoose }: { value: string; onchoose: (preset: string) => void } = $props();

  const EMBLEMS: Record<string, string[]> = {
    classic: ["7S", "9S"],
    foursome: ["8D", "10D"],
    transfer: ["6C", "6H"],
    durok: ["2H", "2S"],
    traditional: ["AD", "AC"],
  };

  const id = $props.id();
</script>

<fieldset class="field">
  <legend>{t("preset")}</legend>
  {#each Object.keys(PRESETS) as preset (preset)}
    <label>
      <input
        type="radio"
        name={id}
        checked={preset === value}
        aria-labelledby="{id}-{preset}"
        aria-describedby="{id}-{preset}-note"
        onchange={() => onchoose(preset)}
      />
      <span class="emblem">
        {#each EMBLEMS[preset] ?? [] as card (card)}<span><Card {card} /></span>{/each}
      </span>
      <span>
        <strong id="{id}-{preset}">{presetName(preset)}</strong>
        <small id="{id}-{preset}-note">{presetNote(preset)}</small>
      </span>
    </label>
  {/each}
</fieldset>

<style>
  label {
    position: relative;
    display: flex;
    align-items: center;
    gap: var(--space-3);
    min-height: 58px;
    padding: var(--space-1) var(--space-2);
    border: 2px solid transparent;
    border-radius: var(--radius);
    background: var(--surface-sunken);
    line-height: 1.2;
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
    --card-width: 28px;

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
