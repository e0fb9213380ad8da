<!-- @component Two stacks: side by side where they fit, and one above the other on a phone or in a dialog. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  let { first, second }: { first: Snippet; second: Snippet } = $props();
</script>

<div class="columns">
  <div class="stack">{@render first()}</div>
  <div class="stack">{@render second()}</div>
</div>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 340px), 1fr));
    gap: var(--space-3) var(--space-4);
    align-items: start;
  }
</style>
