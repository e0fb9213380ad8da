<!-- @component The options that make a difference at this table, in groups that are folded until they are wanted. -->
<script lang="ts">
  import { optionMatters, plainValue, rulesOf } from "../../game/options";
  import { rules as t } from "../../locales";
  import type { Options } from "../../protocol";
  import Disclosure from "../../ui/Disclosure.svelte";
  import { houseRules, type Game } from "./choices";
  import { GROUPS, type Group } from "./groups";
  import OptionField from "./OptionField.svelte";
  import { keepUnsaved } from "./savedRules";
  import SaveRules from "./SaveRules.svelte";

  let { choice, onchange }: { choice: Game; onchange: (options: Options) => void } = $props();

  const id = $props.id();

  const { seats } = $derived(choice);
  const rules = $derived(rulesOf(choice));
  const changed = $derived(houseRules(choice));

  function reset() {
    keepUnsaved(choice);
    onchange({});
  }

  /** A group in a line. A value that goes without saying has no brief form. */
  function brief(options: string[]): string {
    const keys = options.map((option) => `brief.${option}.${plainValue(option, rules[option] ?? "", rules, seats)}`);
    return keys.flatMap((key) => (t.has(key) ? t(key) : [])).join("\u00a0· ") || t("brief.usual");
  }
</script>

<Disclosure>
  {#snippet summary()}
    <span>{t("houseRules")}</span>
    <span class={["badge", { accent: changed.length > 0 }]}>{t("houseRules.changed", { count: changed.length })}</span>
  {/snippet}
  {#each Object.keys(GROUPS) as Group[] as group (group)}
    {const options = $derived(GROUPS[group].filter((option) => optionMatters(option, rules, seats)))}
    <div class="group">
      <Disclosure group={id}>
        {#snippet summary()}
          <span class="heading">
            <strong>{t(`group.${group}`)}</strong>
            <small class={options.some((option) => changed.includes(option)) ? "changed" : "soft"}>
              {brief(options)}
            </small>
          </span>
        {/snippet}
        <div class="fields stack">
          {#each options as option (option)}
            <OptionField
              {option}
              {rules}
              {seats}
              onchange={(value) => onchange({ ...choice.options, [option]: value })}
            />
          {/each}
        </div>
      </Disclosure>
    </div>
  {/each}
  {#if changed.length > 0}
    <div class="group fields stack">
      <SaveRules game={choice} />
      <button type="button" class="button" onclick={reset}>{t("houseRules.reset")}</button>
    </div>
  {/if}
</Disclosure>

<style>
  .group {
    border-top: 1px solid var(--line);
  }

  .heading {
    display: grid;
    padding-block: var(--space-2);
    line-height: 1.25;
  }

  strong {
    font-weight: 500;
  }

  small {
    font-size: 0.8125rem;
  }

  .changed {
    color: var(--text-accent);
  }

  .fields {
    padding-block: var(--space-2) var(--space-3);
  }
</style>
