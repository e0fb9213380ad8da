<!-- @component How many reports are open, at the top of every page. It is absent while there are none. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { currentPath } from "../../app/router.svelte";
  import type { ReportCount } from "../../protocol";
  import { Fetched } from "../site/fetched.svelte";
  import { staff as t } from "../site/text";
  import { followed } from "./api.svelte";

  const POLL_MS = 10_000;

  const reports = new Fetched<ReportCount>(() => followed("/reports/count"));
  const refresh = () => document.hidden || void reports.refresh();

  const count = $derived(reports.value?.open ?? 0);

  onMount(() => {
    const timer = setInterval(refresh, POLL_MS);
    return () => clearInterval(timer);
  });
</script>

<svelte:document onvisibilitychange={refresh} />

{#if count > 0 && currentPath() !== "/staff"}
  <nav class="open-reports" aria-label={t("title")}>
    <a href="/staff"><span class="badge">{t("reports.count", { count })}</span></a>
  </nav>
{/if}

<style>
  /* Keeps the headings of Home and of the other screens clear of it. A table must not move during a game. */
  :global(body:has(.open-reports) :is(.home, main:not(.card-table)) > header) {
    margin-top: var(--space-3);
  }

  a {
    position: fixed;
    z-index: 20;
    top: env(safe-area-inset-top);
    left: 50%;
    display: flex;
    align-items: start;
    height: 24px;
    text-decoration: none;
    translate: -50%;
  }

  .badge {
    padding-block: 0;
    border-radius: 0 0 var(--radius-s) var(--radius-s);
    background: var(--cherry);
    box-shadow: var(--shadow-low);
    color: var(--text);
  }
</style>
