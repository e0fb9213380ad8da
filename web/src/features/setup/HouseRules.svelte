<!-- @component Every option, folded away until it is wanted. -->
<script lang="ts">
  import { t } from "../../locales/rules";
  import { OPTIONS, type Options } from "../../protocol";
  import Choices from "../../ui/Choices.svelte";
  import Icon from "../../ui/Icon.svelte";
  import { houseRules, rulesOf, type Choice } from "./choices";
  import { optionName, ruleText, valueName } from "./text";

  let { choice, onchange }: { choice: Choice; onchange: (options: Options) => void } = $props();

  const options: [string, readonly Options[string][]][] = Object.entries(OPTIONS);
  const isSwitch = (values: readonly unknown[]) => values.includes(true);

  const rules = $derived(rulesOf(choice));
  const count = $derived(houseRules(choice).length);

  const set = (option: string, value: Options[string]) => onchange({ ...choice.options, [option]: value });
</script>

<details>
  <summary>
    <span>{t("houseRules")}</span>
    <span class={["badge", { accent: count > 0 }]}>{t("houseRules.changed", { count })}</span>
    <span class="chevron"><Icon name="down" /></span>
  </summary>
  <div class="stack">
    {#each options.filter(([, values]) => isSwitch(values)) as [option] (option)}
      <label class="switch">
        <span>{optionName(option)}<small class="soft">{ruleText(option, true)}</small></span>
        <input type="checkbox" bind:checked={() => rules[option] === true, (on) => set(option, on)} />
      </label>
    {/each}
    {#each options.filter(([, values]) => !isSwitch(values)) as [option, values] (option)}
      {const chosen = $derived(rules[option] ?? "")}
      <Choices
        label={optionName(option)}
        {values}
        bind:value={() => chosen, (value) => set(option, value)}
        name={(value) => valueName(option, value)}
        note={ruleText(option, chosen)}
      />
    {/each}
    <button type="button" class="button" aria-disabled={count === 0} onclick={() => onchange({})}>
      {t("houseRules.reset")}
    </button>
  </div>
</details>

<style>
  summary {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-height: var(--control);
    border-radius: var(--radius-s);
    cursor: pointer;
  }

  summary::-webkit-details-marker {
    display: none;
  }

  summary > :first-child {
    flex: 1;
  }

  .chevron {
    display: flex;
    transition: transform var(--quick) var(--ease);
  }

  [open] .chevron {
    transform: rotate(180deg);
  }

  .stack {
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
  }

  small {
    display: block;
    font-size: 0.8125rem;
    line-height: 1.25;
  }
</style>
