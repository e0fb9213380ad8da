<!-- @component One of a few values, as a row of segments. -->
<script lang="ts" generics="Value">
  interface Props {
    label: string;
    hideLabel?: boolean;
    values: readonly Value[];
    value: Value;
    name: (value: Value) => string;
    /** What the chosen value means. */
    note?: string;
  }

  let { label, hideLabel = false, values, value = $bindable(), name, note }: Props = $props();

  const id = $props.id();
</script>

<fieldset class="field" aria-describedby={note && `${id}-note`}>
  <legend class={{ "visually-hidden": hideLabel }}>{label}</legend>
  <div class="choices">
    {#each values as choice (choice)}
      <label>
        <input type="radio" name={id} checked={choice === value} onchange={() => (value = choice)} />
        {name(choice)}
      </label>
    {/each}
  </div>
  {#if note}<p id="{id}-note" class="small soft">{note}</p>{/if}
</fieldset>

<style>
  .choices label {
    padding-inline: var(--space-1);
    font-size: var(--text-s);
  }
</style>
