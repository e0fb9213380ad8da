<!-- @component The frame of Home's tabs: the player above, and the way to the other tabs under the thumb. -->
<script lang="ts">
  import { untrack, type Snippet } from "svelte";
  import { currentPath, hrefOf } from "../../app/router.svelte";
  import { shell as t } from "../../locales";
  import { hasOwnName } from "../../net/site.svelte";
  import { playsOffline } from "../../offline/mode.svelte";
  import Icon from "../../ui/Icon.svelte";
  import { lobby } from "../lobby/lobby.svelte";
  import { identity } from "../players/identity.svelte";
  import TopBar from "./TopBar.svelte";

  let { children }: { children: Snippet } = $props();

  const tabs = $derived([
    { path: "/", icon: "deal", label: t("tab.play") } as const,
    { path: "/learn", icon: "learn", label: t("tab.learn") } as const,
    ...(playsOffline()
      ? []
      : [{ path: "/club", icon: "people", label: t(hasOwnName() ? "tab.club" : "tab.people") } as const]),
    { path: "/me", icon: "person", label: t("tab.me") } as const,
  ]);
  const player = $derived(identity.session?.id);
  const asked = $derived(lobby.people?.people.some(({ relation }) => relation === "asking"));

  $effect(() => {
    void player;
    untrack(() => void identity.refresh());
  });

  $effect(() => lobby.followPeople());

  // A game may have ended while the connection was lost.
  let wasOffline = false;
  $effect(() => {
    if (wasOffline && lobby.online) untrack(() => void identity.refresh());
    wasOffline = lobby.problem !== null;
  });
</script>

<div class="home">
  <TopBar />
  {@render children()}
  <nav aria-label={t("tabs")}>
    {#each tabs as { path, icon, label } (path)}
      <a href={hrefOf(path)} aria-current={currentPath() === path ? "page" : undefined}>
        <Icon name={icon} size={22} />{label}
        {#if asked && path === "/club"}<span class="pulse" role="img" aria-label={t("tab.asked")}></span>{/if}
      </a>
    {/each}
  </nav>
</div>

<style>
  .home {
    --margin: max(var(--space-3), env(safe-area-inset-left), env(safe-area-inset-right));

    display: grid;
    grid-template: auto 1fr auto / minmax(0, 1fr);
    min-height: 100dvh;
    padding: max(var(--space-1), env(safe-area-inset-top)) var(--margin) 0;
  }

  nav {
    position: sticky;
    z-index: 2;
    bottom: 0;
    display: flex;
    justify-content: center;
    margin: var(--space-3) calc(-1 * var(--margin)) 0;
    padding-bottom: env(safe-area-inset-bottom);
    border-top: 1px solid var(--line);
    background: var(--wood-deep);
  }

  a {
    position: relative;
    display: flex;
    flex: 0 1 130px;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    min-height: 54px;
    outline-offset: -3px;
    color: var(--text-soft);
    font-size: var(--text-xs);
    font-weight: 500;
    text-decoration: none;
  }

  [aria-current] {
    box-shadow: inset 0 3px var(--brass);
    color: var(--text-accent);
  }

  .pulse {
    position: absolute;
    inset: 6px auto auto calc(50% + 12px);
  }

  /* Keeps a focused control from hiding behind the tabs. */
  :global(html):has(.home) {
    scroll-padding-bottom: 72px;
  }

  @media (max-height: 480px) {
    nav {
      margin-top: var(--space-2);
    }

    a {
      flex-direction: row;
      gap: var(--space-2);
      min-height: var(--control);
    }

    .pulse {
      position: static;
    }
  }
</style>
