<!-- @component A whole screen with one thing to say, such as why a table can't be opened. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import CardFan from "../cards/CardFan.svelte";
  import { shell as t } from "../locales";
  import { siteName } from "../net/site.svelte";
  import { takeFocus } from "../ui/focus";
  import { navigate } from "./router.svelte";

  let { title, text, children }: { title: string; text?: string; children?: Snippet } = $props();
</script>

<svelte:head><title>{title} · {siteName()}</title></svelte:head>

<main class="page">
  <CardFan cards={[null, null, null]} />
  <div class="panel stack">
    <h1 tabindex="-1" {@attach takeFocus}>{title}</h1>
    {#if text}<p class="soft">{text}</p>{/if}
    {@render children?.()}
    <button type="button" class="button" onclick={() => navigate("/", { replace: true })}>{t("home")}</button>
  </div>
</main>

<style>
  main {
    --page-width: 420px;
    --card-width: clamp(40px, 11dvh, 76px);

    justify-content: center;
    min-height: 100dvh;
  }

  h1,
  p {
    text-align: center;
    overflow-wrap: anywhere;
  }

  .panel {
    position: relative;
    margin-top: calc(var(--card-width) * -0.7);
    padding: var(--space-5) var(--space-4) var(--space-4);
  }
</style>
