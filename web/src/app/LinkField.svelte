<!-- @component A link, with the buttons that copy and share it. -->
<script lang="ts">
  import { copyField } from "../lib/clipboard";
  import { miniApp } from "../lib/miniApp";
  import { rooms as t } from "../locales";
  import Icon from "../ui/Icon.svelte";

  /** `message` is shared along with the link. */
  let { url, label, message }: { url: string; label: string; message?: string } = $props();

  let field: HTMLInputElement;
  let copied = $state(false);

  $effect(() => {
    if (!copied) return;
    const timer = setTimeout(() => (copied = false), 2_500);
    return () => clearTimeout(timer);
  });

  // Closing the share sheet rejects, and needs no answer.
  const share = () =>
    miniApp.share ? miniApp.share(url, message) : navigator.share({ url, text: message }).catch(() => {});
</script>

<div>
  <input readonly value={url} aria-label={label} bind:this={field} onclick={() => field.select()} />
  <button type="button" class="button primary" onclick={async () => (copied = await copyField(field))}>
    <Icon name={copied ? "check" : "copy"} size={18} />{t(copied ? "invite.copied" : "invite.copy")}
  </button>
  {#if miniApp.share || "share" in navigator}
    <button type="button" class="button icon" aria-label={t("invite.share")} onclick={share}>
      <Icon name="share" />
    </button>
  {/if}
  <span class="visually-hidden" role="status">{copied ? t("invite.copied") : ""}</span>
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  input {
    text-overflow: ellipsis;
  }

  .button {
    flex: none;
  }
</style>
