<script lang="ts">
  import { players as t, settings } from "../../locales";
  import { playsOffline } from "../../offline/mode.svelte";
  import Languages from "../../settings/Languages.svelte";
  import Avatar from "../../ui/Avatar.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Icon from "../../ui/Icon.svelte";
  import { identity } from "../players/identity.svelte";
  import SwitchDialog from "../players/SwitchDialog.svelte";

  let dialog = $state<"switch" | "language" | null>(null);

  const close = () => (dialog = null);
</script>

<header>
  {#if playsOffline()}
    <span class="player"></span>
  {:else if identity.session}
    <a class="button quiet player" href="/players/{identity.session.id}">
      <span class="visually-hidden">{t("profile.mine")}:</span>
      <Avatar name={identity.session.name} face={identity.me?.face} size={36} />
      <span class="who">
        <span class="truncate">{identity.session.name}</span>
        {#if identity.me}<span class="level">{t("level", { level: identity.me.level })}</span>{/if}
      </span>
    </a>
  {:else}
    <button type="button" class="button quiet player" onclick={() => (dialog = "switch")}>
      <Icon name="person" size={22} />{t(identity.known.length > 0 ? "switch" : "signIn")}
    </button>
  {/if}
  <button
    type="button"
    class="button quiet icon"
    aria-label={settings("language")}
    title={settings("language")}
    onclick={() => (dialog = "language")}
  >
    <Icon name="language" size={22} />
  </button>
</header>

{#if dialog === "switch"}
  <SwitchDialog onclose={close} onswitch={close} />
{:else if dialog === "language"}
  <Dialog title={settings("language")} onclose={close}><Languages onchosen={close} /></Dialog>
{/if}

<style>
  header {
    display: flex;
    align-items: center;
    width: min(100%, 1100px);
    margin-inline: auto;
  }

  /* Leaves the corner to the lobby's button, while it shows. */
  :global(body:has(.lobby-call)) header {
    padding-right: 8.5rem;
  }

  .player {
    margin-right: auto;
    padding-inline: var(--space-1) var(--space-2);
    text-align: start;
  }

  .who {
    display: flex;
    flex-direction: column;
    min-width: 0;
    line-height: 1.2;
  }

  .level {
    color: var(--text-accent);
    font-size: var(--text-xs);
  }
</style>
