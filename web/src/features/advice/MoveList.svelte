<!-- @component Moves with their chances, best first. -->
<script lang="ts">
  import { advice as t } from "../../locales";
  import type { AdvisedMove } from "../../protocol";
  import { moveText } from "../replay/text";
  import { chanceText } from "./text";

  let { moves, inRow = false }: { moves: AdvisedMove[]; inRow?: boolean } = $props();
</script>

<ol class={{ inRow }} aria-label={t("moves")}>
  {#each moves as advised (advised.move)}
    <li style:--chance="{advised.chance * 100}%">
      <span class="move">{moveText(advised.move)}</span>
      <b>
        {#if advised.close}<span role="img" aria-label={t("close")}>≈</span>{/if}
        {chanceText(advised)}
      </b>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    gap: var(--space-1);
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: var(--space-3);
    padding: var(--space-2);
    border-radius: var(--radius-s);
    background: linear-gradient(to right, var(--felt) var(--chance), transparent 0) var(--surface-sunken);
  }

  li:first-child {
    color: var(--text-accent);
  }

  .move::first-letter {
    text-transform: uppercase;
  }

  b {
    font-variant-numeric: tabular-nums;
    text-align: end;
    white-space: nowrap;
  }

  .inRow {
    grid-auto-flow: column;
    gap: 2px;
    height: calc(100% - 4px);
    font-size: clamp(0.6875rem, 3vmin, var(--text-s));
    line-height: 1.1;
  }

  .inRow li {
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 0;
    min-height: 0;
    padding: 0 2px;
    text-align: center;
  }
</style>
