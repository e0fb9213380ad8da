<script lang="ts">
  import { untrack } from "svelte";
  import { languages } from "../../i18n";
  import { site } from "../../net/site.svelte";
  import * as protocol from "../../protocol";
  import type { Site } from "../../protocol";
  import Dialog from "../../ui/Dialog.svelte";
  import Icon from "../../ui/Icon.svelte";
  import { identity } from "../players/identity.svelte";
  import TableForm from "../setup/TableForm.svelte";
  import { gameName } from "../setup/text";
  import Editor from "./Editor.svelte";
  import LogoField from "./LogoField.svelte";
  import { staff as t } from "./text";

  let { initial }: { initial: Required<Site> } = $props();

  /** Four players, so that the form offers the rules for teams and neighbours too. */
  const SEATS = 4;
  const FIELDS = [
    "name",
    "welcome",
    "link",
    "announcement",
    "preset",
    "options",
    "members_only",
    "how_to_join",
    "language",
    "downloads",
  ] as const;

  let saved = $state.raw(untrack(() => initial));
  const draft = $state(untrack(() => ({ ...structuredClone(initial), seats: SEATS })));
  let choosingRules = $state(false);

  // Only these are sent, so that what another owner has changed meanwhile stays.
  const changed = $derived(FIELDS.filter((field) => JSON.stringify(draft[field]) !== JSON.stringify(saved[field])));

  async function save() {
    const body = Object.fromEntries(changed.map((field) => [field, draft[field]]));
    saved = await identity.request<Required<Site>>("/site", { method: "PATCH", body });
    for (const copy of [draft, site]) Object.assign(copy, structuredClone(saved));
  }
</script>

<Editor title={t("site")} changed={changed.length > 0} onsave={save}>
  <section class="panel stack">
    <label class="field">
      <span>{t("site.name")}</span>
      <input bind:value={draft.name} maxlength={protocol.LONGEST_SITE_NAME} />
    </label>
    <LogoField />
    <label class="field">
      <span>{t("site.announcement")}</span>
      <input bind:value={draft.announcement} maxlength={protocol.LONGEST_ANNOUNCEMENT} />
    </label>
    <label class="field">
      <span>{t("site.welcome")}</span>
      <textarea bind:value={draft.welcome} rows="4" maxlength={protocol.LONGEST_WELCOME}></textarea>
    </label>
    <label class="field">
      <span>{t("site.link")}</span>
      <input bind:value={draft.link} inputmode="url" placeholder="https://t.me/…" maxlength={protocol.LONGEST_LINK} />
    </label>
    <label class="field">
      <span>{t("site.language")}</span>
      <select bind:value={draft.language}>
        <option value="">{languages.en?.name} + {languages.ru?.name}</option>
        {#each Object.entries(languages) as [tag, { name }] (tag)}<option value={tag}>{name}</option>{/each}
      </select>
    </label>
  </section>
  <section class="panel stack">
    <h2>{t("site.rules")}</h2>
    <p class="small soft">{t("site.rules.note")}</p>
    <button type="button" class="button" onclick={() => (choosingRules = true)}>
      <Icon name="rules" />{gameName(draft)}
    </button>
  </section>
  <section class="panel stack">
    <label class="switch">
      <span>{t("site.members_only")}</span>
      <input type="checkbox" bind:checked={draft.members_only} />
    </label>
    <p class="small soft">{t("site.members_only.note")}</p>
    {#if draft.members_only}
      <label class="field">
        <span>{t("site.how_to_join")}</span>
        <textarea bind:value={draft.how_to_join} rows="3" maxlength={protocol.LONGEST_WELCOME}></textarea>
      </label>
    {/if}
    {#if saved.members_only}<a class="button" href="/staff/invitations">{t("invitations")}</a>{/if}
  </section>
  <section class="panel stack">
    <label class="switch">
      <span>{t("site.downloads")}</span>
      <input type="checkbox" bind:checked={draft.downloads} />
    </label>
    <p class="small soft">{t("site.downloads.note")}</p>
  </section>
</Editor>

{#if choosingRules}
  <Dialog title={t("site.rules")} onclose={() => (choosingRules = false)}>
    <TableForm choice={draft} plain />
    {#snippet footer()}
      <button type="button" class="button primary" onclick={() => (choosingRules = false)}>{t("done")}</button>
    {/snippet}
  </Dialog>
{/if}
