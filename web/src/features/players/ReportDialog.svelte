<!-- @component Reports one of `people`, or else the tournament or season that `title` names. -->
<script lang="ts">
  import { untrack } from "svelte";
  import FormDialog from "../../app/FormDialog.svelte";
  import { account as t, players } from "../../locales";
  import type { Report } from "../../protocol";
  import Choices from "../../ui/Choices.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import { identity } from "./identity.svelte";

  interface Props {
    people?: { id: string; name: string }[];
    room?: string;
    title?: { kind: "tournament" | "season"; code: string; name: string };
    onclose: () => void;
  }

  const props: Props = $props();

  // As they were when it opened, so that leaving the table is no way out of a report.
  const people = untrack(() => props.people ?? []);
  let player = $state(people[0]?.id ?? "");
  let reason = $state<"name" | "conduct">("name");
  let note = $state("");
  let sent = $state(false);

  async function send() {
    await identity.ensure();
    const { title, room } = props;
    const body: Report = title ? { tournament: title.code, reason: title.kind, note } : { player, reason, note, room };
    await identity.request("/reports", { body });
    sent = true;
    return false;
  }
</script>

{#snippet noteField()}
  <label class="field"><span>{t("report.note")}</span><input bind:value={note} maxlength="500" /></label>
{/snippet}

{#if sent}
  <Dialog title={t("report.sent")} onclose={props.onclose}><p>{t("report.sent.text")}</p></Dialog>
{:else if props.title}
  <FormDialog title={players("report")} action={t("report.action")} onsubmit={send} onclose={props.onclose}>
    <p><b><bdi>{props.title.name}</bdi></b></p>
    {@render noteField()}
  </FormDialog>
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
    {@render noteField()}
  </FormDialog>
{/if}

<style>
  p {
    overflow-wrap: anywhere;
  }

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
