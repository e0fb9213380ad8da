<script lang="ts">
  import { untrack } from "svelte";
  import FormDialog from "../../app/FormDialog.svelte";
  import { account as t } from "../../locales";
  import type { Report } from "../../protocol";
  import Choices from "../../ui/Choices.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import { identity } from "./identity.svelte";

  const props: { people: { id: string; name: string }[]; room?: string; onclose: () => void } = $props();

  // As they were when it opened, so that leaving the table is no way out of a report.
  const people = untrack(() => props.people);
  let player = $state(people[0]?.id ?? "");
  let reason = $state<"name" | "conduct">("name");
  let note = $state("");
  let sent = $state(false);

  async function send() {
    await identity.ensure();
    const body: Report = { player, reason, note, room: props.room };
    await identity.request("/reports", { body });
    sent = true;
    return false;
  }
</script>

{#if sent}
  <Dialog title={t("report.sent")} onclose={props.onclose}><p>{t("report.sent.text")}</p></Dialog>
{:else}
  <FormDialog title={t("report.title")} action={t("report.action")} onsubmit={send} onclose={props.onclose}>
    <div role="radiogroup" aria-label={t("report.who")}>
      {#each people as { id, name } (id)}
        <label><input type="radio" value={id} bind:group={player} /><bdi>{name}</bdi></label>
      {/each}
    </div>
    <Choices
      label={t("report.reason")}
      values={["name", "conduct"] as const}
      bind:value={reason}
      name={(value) => t(`report.${value}`)}
    />
    {#if props.room && reason === "conduct"}<p class="small soft">{t("report.chat")}</p>{/if}
    <label class="field"><span>{t("report.note")}</span><input bind:value={note} maxlength="500" /></label>
  </FormDialog>
{/if}

<style>
  [role="radiogroup"] label {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    min-height: var(--control);
    overflow-wrap: anywhere;
  }

  [type="radio"] {
    flex: none;
    width: 24px;
    height: 24px;
    min-height: 0;
    margin: 0;
    accent-color: var(--brass);
  }
</style>
