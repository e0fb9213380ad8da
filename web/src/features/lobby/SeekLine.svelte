<!-- @component The player's seek: what it is for, how long it has run, and the way to end it. -->
<script lang="ts">
  import { secondsSince } from "../../lib/countdown";
  import { lobby as t, shell } from "../../locales";
  import type { Pool } from "../../protocol";
  import Icon from "../../ui/Icon.svelte";
  import { lobby } from "./lobby.svelte";
  import { poolName } from "./text";
  import { wouldJoin } from "./wish";

  let { seek }: { seek: Pool } = $props();

  const seconds = $derived(secondsSince(lobby.seekBegan));
  const here = $derived(1 + lobby.seekers.filter(({ pool }) => wouldJoin(pool, seek)).length);
  const about = $derived(seek.seats > 2 ? t("seeking.found", { count: here, seats: seek.seats }) : poolName(seek));
</script>

<div class="seek">
  <span class="clock small">
    <span class="pulse" aria-hidden="true"></span>
    <time datetime="PT{seconds}S">{Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}</time>
  </span>
  <p role="status">
    <b>{t("seeking", { seats: seek.seats })}</b>
    <span class="small soft truncate">{lobby.online ? about : shell("open.offline")}</span>
  </p>
  <button
    type="button"
    class="button icon"
    aria-label={shell("cancel")}
    title={shell("cancel")}
    onclick={() => void lobby.cancelSeek().catch(() => {})}
  >
    <Icon name="close" />
  </button>
</div>

<style>
  /* As high as the button whose place it takes, so that nothing moves under the thumb. */
  .seek {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-height: 64px;
    padding-inline: var(--space-3) var(--space-2);
    border: 1px solid var(--brass-deep);
    border-radius: 16px;
    background: var(--surface);
  }

  .clock {
    display: grid;
    flex: none;
    gap: var(--space-1);
    justify-items: center;
    min-width: 44px;
    font-variant-numeric: tabular-nums;
  }

  p {
    display: grid;
    flex: 1;
    min-width: 0;
    line-height: 1.2;
  }
</style>
