<!-- @component A tab of Home that is a title and a column. Buttons in a `.menu` of the column look like one list. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { shell as t } from "../../locales";
  import { takeFocus } from "../../ui/focus";
  import Tabs from "./Tabs.svelte";

  let { title, children }: { title: string; children: Snippet } = $props();
</script>

<svelte:head><title>{title} · {t("title")}</title></svelte:head>

<Tabs>
  <main class="stack">
    <h1 tabindex="-1" {@attach takeFocus}>{title}</h1>
    {@render children()}
  </main>
</Tabs>

<style>
  main {
    width: min(100%, 460px);
    margin-inline: auto;
    padding-top: var(--space-2);
  }

  h1 {
    overflow-wrap: anywhere;
  }

  main > :global(.menu) {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }

  main > :global(.menu > .button) {
    justify-content: start;
    gap: var(--space-3);
    min-height: 56px;
    border-radius: 16px;
    text-align: start;
  }

  main > :global(.menu > .button > svg) {
    color: var(--brass);
  }
</style>
