<!-- @component The switches by which players tell each other what game it is. They change `choice` in place. -->
<script lang="ts">
  import { plainValue, rulesOf, type OptionValue } from "../../game/options";
  import { rules as t } from "../../locales";
  import Choices from "../../ui/Choices.svelte";
  import { chooseOptions, chooseTransfers, type Game } from "./choices";
  import { optionName, valueName } from "./optionText";

  let { choice }: { choice: Game } = $props();

  const rules = $derived(rulesOf(choice));
  const neighboursAreAll = $derived(plainValue("throwers", "neighbours", rules, choice.seats) === "all");
</script>

<!-- The rarer values are among the house rules, and show here only once they are chosen. -->
{#snippet usual(option: string, values: OptionValue[], note?: string)}
  {const chosen = $derived(rules[option] ?? "")}
  <Choices
    label={optionName(option)}
    values={values.includes(chosen) ? values : [...values, chosen]}
    bind:value={() => chosen, (value) => chooseOptions(choice, { ...choice.options, [option]: value })}
    name={(value) => valueName(option, value)}
    {note}
  />
{/snippet}

<Choices
  label={t("main.kind")}
  values={[false, true]}
  bind:value={() => rules.transfer === true, (transfer) => chooseTransfers(choice, transfer)}
  name={(transfer) => t(transfer ? "main.transfer" : "main.throwIn")}
/>
{@render usual("deck", [24, 36, 52])}
{@render usual(
  "throwers",
  ["neighbours", "all"],
  neighboursAreAll && rules.throwers === "neighbours" ? t("main.neighboursAreAll") : undefined,
)}
