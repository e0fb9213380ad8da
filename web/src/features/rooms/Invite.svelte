<!-- @component The three ways to bring a friend: the code, the link and its QR code. -->
<script lang="ts">
  import { onMount } from "svelte";
  import LinkField from "../../app/LinkField.svelte";
  import LocalOnly from "../../app/LocalOnly.svelte";
  import { rooms as t } from "../../locales";
  import { request } from "../../net/http";
  import type { FoundCode, Invite } from "../../protocol";
  import Dialog from "../../ui/Dialog.svelte";

  let { code, kind = "room" }: { code: string; kind?: FoundCode["kind"] } = $props();

  const id = $props.id();
  let invite = $state.raw<Invite | null>(null);
  let enlarged = $state(false);

  const url = $derived(invite?.url ?? `${location.origin}/${kind[0]}/${code}`);

  onMount(async () => {
    invite = await request<Invite>(`/${kind}s/${code}/invite`).catch(() => null);
  });
</script>

<section class="panel stack" aria-labelledby={id}>
  <div class="top">
    <div>
      <h2 {id}>{t("invite")}</h2>
      <p class="code">
        <span class="visually-hidden">{t(kind === "room" ? "invite.code" : `invite.code.${kind}`)}:</span>
        <span translate="no">{code}</span>
      </p>
    </div>
    <button
      type="button"
      class="qr"
      aria-label={t("invite.enlarge")}
      disabled={!invite}
      onclick={() => (enlarged = true)}
    >
      {#if invite}<img src={invite.qr} alt={t("invite.qr")} />{/if}
    </button>
  </div>
  <LinkField {url} label={t("invite.link")} message={t("invite.message")} />
  {#if invite?.local_only}<LocalOnly text={t("invite.localOnly")} />{/if}
</section>

{#if enlarged && invite}
  <Dialog title={t("invite.scan")} onclose={() => (enlarged = false)}>
    <img class="large" src={invite.qr} alt={t("invite.qr")} />
  </Dialog>
{/if}

<style>
  .top {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2);
  }

  .code {
    color: var(--text-accent);
    font: 700 2rem / 1.3 var(--font-display);
    letter-spacing: 0.1em;
  }

  .code [translate] {
    -webkit-user-select: all;
    user-select: all;
  }

  .qr {
    flex: none;
    width: 80px;
    height: 80px;
    padding: 0;
    border: 0;
    border-radius: var(--radius-s);
    background: none;
  }

  img {
    display: block;
    width: 100%;
    border-radius: var(--radius-s);
    background: #fff;
  }

  .large {
    width: min(100%, 100dvh - 130px);
    margin-inline: auto;
  }
</style>
