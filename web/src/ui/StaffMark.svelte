<!-- @component Marks the site's staff. It is a coloured tile that stands before the name, where no text can. -->
<script lang="ts">
  import { players as t } from "../locales";
  import { site } from "../net/site.svelte";

  let { player }: { player?: string | null } = $props();
</script>

{#if player && site.staff.includes(player)}
  <svg viewBox="0 0 16 16" role="img" aria-label={t("staff")}>
    <title>{t("staff")}</title>
    <path d="M3 8.3 8 3.8l5 4.5M3 12.3 8 7.8l5 4.5" />
  </svg>
{/if}

<style>
  svg {
    flex: none;
    align-self: center;
    width: 1.05em;
    height: 1.05em;
    margin-inline-end: 0.3em;
    border-radius: 0.25em;
    background: var(--defend);
    box-shadow: 0 0 0 1px var(--ink);
    vertical-align: -0.15em;
    fill: none;
    stroke: var(--ink);
    stroke-width: 2;
  }
</style>
