<!-- @component A small count, changed with minus and plus. -->
<script lang="ts">
  import { shell as t } from "../locales";
  import Icon from "./Icon.svelte";

  interface Props {
    label: string;
    value: number;
    min: number;
    max: number;
    note?: string;
  }

  let { label, value = $bindable(), min, max, note }: Props = $props();

  const id = $props.id();
</script>

{#snippet step(by: number, name: string, icon: "minus" | "plus")}
  {const allowed = $derived(value + by >= min && value + by <= max)}
  <button
    type="button"
    class="button icon"
    data-repeatable
    aria-label={name}
    aria-disabled={!allowed}
    onclick={() => allowed && (value += by)}
  >
    <Icon name={icon} />
  </button>
{/snippet}

<div role="group" aria-labelledby={id}>
  <div class="stepper">
    <span {id}>{label}</span>
    {@render step(-1, t("fewer"), "minus")}
    <output>{value}</output>
    {@render step(1, t("more"), "plus")}
  </div>
  {#if note}<p class="small soft">{note}</p>{/if}
</div>

<style>
  .stepper {
    display: flex;
    align-items: center;
  }

  span {
    flex: 1;
  }

  output {
    width: 48px;
    font: 700 var(--text-xl) / 1 var(--font-display);
    text-align: center;
  }

  p {
    margin-top: var(--space-1);
  }
</style>
