<!-- @component Keeps the chosen house rules under a name, or forgets them again. -->
<script lang="ts">
  import Confirm from "../../app/Confirm.svelte";
  import { rules as t } from "../../locales";
  import { forgetRules, LONGEST_NAME, MOST_SAVED, saved, savedAs, savedUnder, saveRules } from "./savedRules";
  import type { GameRules } from "./savedRules";

  let { game }: { game: GameRules } = $props();

  const id = $props.id();
  let name = $state("");
  let problem = $state<"saved.needsName" | "saved.full" | null>(null);
  let asking = $state<"replace" | "forget" | null>(null);

  const known = $derived(savedAs(game));
  const tidy = $derived(name.normalize().trim().replace(/\s+/g, " "));

  function save() {
    problem = null;
    if (!tidy) problem = "saved.needsName";
    else if (savedUnder(tidy)) asking = "replace";
    else if (saved.sets.length >= MOST_SAVED) problem = "saved.full";
    else saveRules(tidy, game);
  }

  async function agree() {
    if (asking === "replace") saveRules(tidy, game);
    else if (known) forgetRules((name = known.name));
    asking = null;
  }

  // This may lie within a form, which Enter would submit.
  function onkeydown(event: KeyboardEvent) {
    if (event.key !== "Enter") return;
    event.preventDefault();
    save();
  }
</script>

<div class="save">
  {#if known}
    <p class="small" role="status">{t("saved.as", { name: known.name })}</p>
  {:else}
    <label class="small soft" for={id}>{t("saved.name")}</label>
    <input {id} maxlength={LONGEST_NAME} placeholder={t("saved.example")} bind:value={name} {onkeydown} />
  {/if}
  <button type="button" class="button" onclick={() => (known ? (asking = "forget") : save())}>
    {t(known ? "saved.forget" : "saved.save")}
  </button>
  {#if problem && !known}<p class="problem small error" role="alert">{t(problem, { most: MOST_SAVED })}</p>{/if}
</div>

{#if asking}
  <Confirm
    title={t(`saved.${asking}.title`)}
    text={t(`saved.${asking}.text`, { name: (known ?? savedUnder(tidy))?.name ?? tidy })}
    yes={t(`saved.${asking}`)}
    onconfirm={agree}
    onclose={() => (asking = null)}
  />
{/if}

<style>
  .save {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-1) var(--space-2);
    overflow-wrap: anywhere;
  }

  label,
  .problem {
    grid-column: 1 / -1;
  }
</style>
