<!-- @component A heading that unfolds. Of those that share a `group`, one is open at a time. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Icon from "./Icon.svelte";

  let { summary, group, children }: { summary: Snippet; group?: string; children: Snippet } = $props();
</script>

<details name={group}>
  <summary>{@render summary()}<span class="chevron"><Icon name="down" /></span></summary>
  {@render children()}
</details>

<style>
  summary {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-height: var(--control);
    border-radius: var(--radius-s);
    cursor: pointer;
  }

  summary::-webkit-details-marker {
    display: none;
  }

  summary > :global(:first-child) {
    flex: 1;
  }

  .chevron {
    display: flex;
    transition: transform var(--quick) var(--ease);
  }

  [open] > summary .chevron {
    transform: rotate(180deg);
  }
</style>
