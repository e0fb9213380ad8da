<!-- @component Says that the connection is lost, unless it is back too soon to matter. -->
<script lang="ts">
  import { t } from "../../locales/rooms";
  import Icon from "../../ui/Icon.svelte";

  let { online }: { online: boolean } = $props();

  const GRACE_MS = 1_200;

  let shown = $state(false);

  $effect(() => {
    shown = false;
    if (online) return;
    const timer = setTimeout(() => (shown = true), GRACE_MS);
    return () => clearTimeout(timer);
  });
</script>

<div role="status">
  <!-- As a popover it shows above an open dialog too. -->
  {#if shown}<p class="banner" popover="manual" {@attach (banner) => banner.showPopover?.()}>
      <Icon name="away" size={18} />{t("reconnecting")}
    </p>{/if}
</div>

<style>
  p {
    position: fixed;
    z-index: 1000;
    inset: max(var(--space-2), env(safe-area-inset-top)) 44px auto;
    width: fit-content;
    margin: 0 auto;
    padding-inline: var(--space-3);
    border: 0;
    pointer-events: none;
    display: flex;
    align-items: center;
    gap: var(--space-2);
    line-height: 1.2;
  }

  p :global(svg) {
    flex: none;
  }
</style>
