<!-- @component The frame of every screen below home: a way back, a title, and a footer that stays under the thumb. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { shell as t } from "../locales";
  import { siteName } from "../net/site.svelte";
  import { takeFocus } from "../ui/focus";
  import Icon from "../ui/Icon.svelte";
  import { goBack } from "./router.svelte";

  interface Props {
    title: string;
    /** Room for two columns, where the window has it. */
    wide?: boolean;
    onback?: () => void;
    children: Snippet;
    footer?: Snippet;
  }

  let { title, wide = false, onback = goBack, children, footer }: Props = $props();
</script>

<svelte:head><title>{title} · {siteName()}</title></svelte:head>

<main class={{ wide }}>
  <header>
    <button type="button" class="button quiet icon" aria-label={t("back")} onclick={() => onback()}>
      <Icon name="back" size={24} />
    </button>
    <h1 tabindex="-1" {@attach takeFocus}>{title}</h1>
  </header>
  <div class="content stack">{@render children()}</div>
  {#if footer}<footer><div class="stack">{@render footer()}</div></footer>{/if}
</main>

<style>
  main {
    --width: 528px;
    --margin: max(var(--space-3), env(safe-area-inset-left), env(safe-area-inset-right), (100% - var(--width)) / 2);

    display: flex;
    flex-direction: column;
    min-height: 100dvh;
  }

  header {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    padding: max(var(--space-2), env(safe-area-inset-top)) var(--margin) var(--space-2);
  }

  .content {
    flex: 1;
    padding: 0 var(--margin) var(--space-5);
  }

  footer {
    position: sticky;
    z-index: 1;
    bottom: 0;
    padding: var(--space-3) var(--margin) max(var(--space-3), env(safe-area-inset-bottom));
    border-top: 1px solid var(--line);
    background: var(--wood-deep);
    box-shadow: 0 -6px 20px rgb(0 0 0 / 35%);
  }

  footer > div {
    --gap: var(--space-2);

    max-width: 528px;
    margin-inline: auto;
  }

  /* Keeps a focused control from hiding behind the footer. */
  :global(html):has(footer) {
    scroll-padding-bottom: 120px;
  }

  /* Leaves the corner to the lobby's button, while it shows. */
  @media (max-width: 759px) {
    :global(body:has(.lobby-call)) header {
      padding-right: 8.5rem;
    }

    :global(body:has(.lobby-call)) h1 {
      font-size: var(--text-l);
    }
  }

  @media (min-width: 760px) {
    .wide {
      --width: 960px;
    }
  }

  @media (min-width: 760px) and (min-height: 700px) {
    header {
      padding-block: var(--space-4) var(--space-3);
    }
  }

  @media (max-height: 480px) {
    footer {
      padding-block: var(--space-1) var(--space-2);
    }

    footer :global(.large) {
      min-height: var(--control);
    }
  }
</style>
