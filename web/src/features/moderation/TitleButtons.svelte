<!-- @component What staff can do to one tournament or season. Each action asks first. -->
<script lang="ts">
  import FormDialog from "../../app/FormDialog.svelte";
  import { LONGEST_TOURNAMENT_NAME, type TournamentAction } from "../../protocol";
  import { staff as t } from "../site/text";
  import ActionChoice from "./ActionChoice.svelte";
  import { change } from "./api.svelte";

  interface Props {
    code: string;
    name: string;
    actions: TournamentAction["action"][];
    onchanged?: () => void;
  }

  let { code, name, actions, onchanged }: Props = $props();

  let chosen = $state<TournamentAction | null>(null);

  const submit = () => change(`/tournaments/${code}`, { body: { ...chosen } }).then(onchanged);
</script>

<ActionChoice {actions} onchoose={(action) => (chosen = { action, name: "" })} />

{#if chosen}
  {const title = $derived(t(`action.${chosen.action}`))}
  <FormDialog {title} action={title} onsubmit={submit} onclose={() => (chosen = null)}>
    <p><b><bdi>{name || code}</bdi></b></p>
    <p class="small soft">{t(chosen.action === "rename" ? "action.retitle.note" : `action.${chosen.action}.note`)}</p>
    {#if chosen.action === "rename"}
      <label class="field">
        <span>{t("action.title")}</span>
        <input bind:value={chosen.name} maxlength={LONGEST_TOURNAMENT_NAME} autocomplete="off" />
      </label>
    {/if}
  </FormDialog>
{/if}

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
