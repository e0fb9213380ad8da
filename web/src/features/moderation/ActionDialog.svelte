<script lang="ts">
  import FormDialog from "../../app/FormDialog.svelte";
  import LinkField from "../../app/LinkField.svelte";
  import { tagOf } from "../../lib/namesakes";
  import { LONGEST_REASON, type Action } from "../../protocol";
  import Dialog from "../../ui/Dialog.svelte";
  import HoursField from "../site/HoursField.svelte";
  import { staff as t } from "../site/text";
  import { act } from "./api.svelte";

  interface Props {
    player: { id: string; name: string };
    action: Action["action"];
    onclose: () => void;
  }

  let { player, action, onclose }: Props = $props();

  let hours = $state<number | null>(24);
  let reason = $state("");
  let name = $state("");
  let url = $state<string | null>();
  let reasonField = $state<HTMLInputElement>();

  const title = $derived(t(`action.${action}`));
  const lasts = $derived(action === "mute" || action === "ban");

  async function submit() {
    if (reasonField && !reasonField.reportValidity()) return false;
    ({ url } = await act({
      player: player.id,
      action,
      reason,
      hours: lasts ? hours : null,
      name: name.trim() || null,
    }));
    return !url;
  }
</script>

{#if url}
  <Dialog {title} {onclose}>
    <div class="stack">
      <p class="small soft">{t("action.reset.send")}</p>
      <LinkField {url} label={title} />
    </div>
  </Dialog>
{:else}
  <FormDialog {title} action={title} onsubmit={submit} {onclose}>
    <p><b><bdi>{player.name}</bdi></b> <span class="soft">{tagOf(player.id)}</span></p>
    <p class="small soft">{t(`action.${action}.note`)}</p>
    {#if lasts}
      <HoursField bind:hours />
      <label class="field">
        <span>{t("action.reason")}</span>
        <input bind:value={reason} bind:this={reasonField} required maxlength={LONGEST_REASON} />
      </label>
    {:else if action === "rename"}
      <label class="field"><span>{t("action.name")}</span><input bind:value={name} autocomplete="off" /></label>
    {/if}
  </FormDialog>
{/if}

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
