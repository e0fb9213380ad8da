<!-- @component A button for each of the staff's actions. -->
<script lang="ts" generics="Kind extends Action['action'] | TournamentAction['action']">
  import type { Action, TournamentAction } from "../../protocol";
  import { staff as t } from "../site/text";

  let { actions, onchoose }: { actions: Kind[]; onchoose: (action: Kind) => void } = $props();

  const label = (action: Action["action"] | TournamentAction["action"]) => t(`action.${action}`);
</script>

<div>
  {#each actions as action (action)}
    {const danger = $derived(action === "ban" || action === "take_down")}
    <button type="button" class={["button", { danger }]} onclick={() => onchoose(action)}>{label(action)}</button>
  {/each}
</div>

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
