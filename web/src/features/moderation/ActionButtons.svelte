<!-- @component What staff can do to one player. Each action asks first. -->
<script lang="ts">
  import type { Action } from "../../protocol";
  import { staff as t } from "../site/text";
  import ActionDialog from "./ActionDialog.svelte";

  let { player, actions }: { player: { id: string; name: string }; actions: Action["action"][] } = $props();

  let chosen = $state<Action["action"] | null>(null);
</script>

<div>
  {#each actions as action (action)}
    <button type="button" class={["button", { danger: action === "ban" }]} onclick={() => (chosen = action)}>
      {t(`action.${action}`)}
    </button>
  {/each}
</div>

{#if chosen}<ActionDialog {player} action={chosen} onclose={() => (chosen = null)} />{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }

  button {
    flex: 1 1 40%;
    min-width: fit-content;
    padding-inline: var(--space-2);
  }
</style>
