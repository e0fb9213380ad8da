<!-- @component The frame of the screens for those who are not let in: the site's logo and name, and the language. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import CardFan from "../../cards/CardFan.svelte";
  import { settings } from "../../locales";
  import { logoAddress, site, siteName } from "../../net/site.svelte";
  import Languages from "../../settings/Languages.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import { takeFocus } from "../../ui/focus";
  import Icon from "../../ui/Icon.svelte";

  let { children }: { children: Snippet } = $props();

  let choosing = $state(false);
  const close = () => (choosing = false);
</script>

<svelte:head><title>{siteName()}</title></svelte:head>

<main class="page">
  {#if site.logo}<img src={logoAddress("192")} alt="" />{:else}<CardFan cards={[null, null, null]} />{/if}
  <div class="panel stack">
    <h1 tabindex="-1" {@attach takeFocus}><bdi>{siteName()}</bdi></h1>
    {@render children()}
  </div>
  <button type="button" class="button quiet" onclick={() => (choosing = true)}>
    <Icon name="language" />{settings("language")}
  </button>
</main>

{#if choosing}<Dialog title={settings("language")} onclose={close}><Languages onchosen={close} /></Dialog>{/if}

<style>
  main {
    --page-width: 420px;
    --card-width: clamp(40px, 11dvh, 76px);

    justify-content: center;
    min-height: 100dvh;
  }

  img {
    align-self: center;
    width: 96px;
    height: 96px;
  }

  h1 {
    text-align: center;
  }
</style>
