<!-- @component The button that lays a false card or calls one. Nothing else does either, so neither happens by a slip. -->
<script lang="ts">
  import { table as t } from "../../locales";
  import type { Controls } from "../input/controls.svelte";
  import { CONFIRM_KEY } from "../input/keys";

  let { controls }: { controls: Controls } = $props();
</script>

<button class="button" aria-keyshortcuts={CONFIRM_KEY} onclick={() => controls.confirm()}>
  {t(controls.unconfirmed?.kind === "catch" ? "cheat.call" : "cheat.lay")}
</button>

<style>
  .button,
  .button:hover:not(:disabled) {
    flex: none;
    margin-right: var(--space-1);
    padding-inline: var(--space-2);
    border-color: var(--paper);
    background: var(--cherry);
    color: var(--text);
    font-size: var(--text-s);
    font-weight: 600;
  }
</style>
