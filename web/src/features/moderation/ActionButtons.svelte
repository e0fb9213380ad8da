<!-- @component What staff can do to one player. Each action asks first. -->
<script lang="ts">
  import type { Action } from "../../protocol";
  import ActionChoice from "./ActionChoice.svelte";
  import ActionDialog from "./ActionDialog.svelte";

  let { player, actions }: { player: { id: string; name: string }; actions: Action["action"][] } = $props();

  let chosen = $state<Action["action"] | null>(null);
</script>

<ActionChoice {actions} onchoose={(action) => (chosen = action)} />

{#if chosen}<ActionDialog {player} action={chosen} onclose={() => (chosen = null)} />{/if}
