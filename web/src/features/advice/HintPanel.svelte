<!-- @component A hint's few best moves. It lies on the line above the hand, so that it hides no card and no opponent. -->
<script lang="ts">
  import { advice as t, ui } from "../../locales";
  import type { AdvisedMove } from "../../protocol";
  import Icon from "../../ui/Icon.svelte";
  import MoveList from "./MoveList.svelte";

  let { moves, onclose }: { moves: AdvisedMove[]; onclose: () => void } = $props();
</script>

<aside aria-label={t("chance")} title={t("chance")}>
  <MoveList {moves} inRow />
  <button type="button" class="button quiet icon" aria-label={ui("close")} onclick={onclose}>
    <Icon name="close" />
  </button>
</aside>

<style>
  aside {
    position: absolute;
    inset: 0 var(--space-1);
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) auto;
    align-items: center;
    padding-left: 2px;
    border-radius: var(--radius-s);
    background: var(--surface);
  }

  /* The line's own word on a refused card comes first. */
  :global(.warning) ~ aside {
    visibility: hidden;
  }
</style>
