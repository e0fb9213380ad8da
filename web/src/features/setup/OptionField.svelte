<!-- @component One option, as a switch or as the values that play differently at this table. -->
<script lang="ts">
  import { plainValue, type OptionValue } from "../../game/options";
  import { OPTIONS, type Options } from "../../protocol";
  import Choices from "../../ui/Choices.svelte";
  import { optionName, ruleText, valueName } from "./optionText";

  interface Props {
    option: string;
    rules: Options;
    seats: number;
    onchange: (value: OptionValue) => void;
  }

  let { option, rules, seats, onchange }: Props = $props();

  const plain = (value: OptionValue) => plainValue(option, value, rules, seats);

  const all = $derived((OPTIONS as Record<string, readonly OptionValue[]>)[option] ?? []);
  const chosen = $derived(plain(rules[option] ?? ""));
</script>

{#if typeof chosen === "boolean"}
  <label class="switch">
    <span>{optionName(option)}<small class="soft">{ruleText(option, true)}</small></span>
    <input type="checkbox" bind:checked={() => chosen === true, onchange} />
  </label>
{:else}
  <div class="values">
    <Choices
      label={optionName(option)}
      values={all.filter((value) => plain(value) === value)}
      bind:value={(): OptionValue => chosen, onchange}
      name={(value) => valueName(option, value)}
      note={ruleText(option, chosen)}
    />
  </div>
{/if}

<style>
  /* Five values need two rows on a phone, and three and two look better than four and one. */
  .values :global(.choices:has(> :nth-child(5)) > label) {
    flex-basis: 30%;
  }

  small {
    display: block;
    font-size: 0.8125rem;
    line-height: 1.25;
  }
</style>
