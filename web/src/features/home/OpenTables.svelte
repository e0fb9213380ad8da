<!-- @component The public tables that are waiting for players, kept fresh while the page is in view. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { t } from "../../locales/shell";
  import { request } from "../../net/http";
  import type { OpenTables, RoomSummary } from "../../protocol";
  import Avatar from "../../ui/Avatar.svelte";
  import Icon from "../../ui/Icon.svelte";
  import { choices } from "../setup/choices";
  import { summary } from "../setup/text";

  let { onreconnect }: { onreconnect: () => void } = $props();

  const REFRESH_MS = 2_500;
  const id = $props.id();

  let rooms = $state.raw<RoomSummary[] | null>(null);
  let offline = $state(false);
  let fetching = false;

  async function refresh() {
    if (fetching || document.hidden) return;
    fetching = true;
    const answer = await request<OpenTables>("/rooms").catch(() => null);
    if (offline && answer) onreconnect();
    offline = answer === null;
    rooms = answer?.rooms ?? [];
    fetching = false;
  }

  const goPublic = () => (choices.hosted.private = false);

  onMount(() => {
    void refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(timer);
  });
</script>

<svelte:document onvisibilitychange={refresh} />

<section class="panel" aria-labelledby={id}>
  <h2 {id}>{t("open.title")}</h2>
  <a class="button quiet icon new" href="/new" aria-label={t("open.new")} title={t("open.new")} onclick={goPublic}>
    <Icon name="plus" size={22} />
  </a>
  {#if rooms?.length}
    <ul class="list">
      {#each rooms as room (room.code)}
        {const seats = $derived(room.settings.seats)}
        <li>
          <a href="/r/{room.code}">
            <Avatar name={room.host} size={36} />
            <span class="about">
              <span class="truncate">{room.host}</span>
              <span class="small soft">{summary(room.settings)}</span>
            </span>
            <span class="join">
              <span class="badge accent">{t("open.join")}</span>
              <span class="count soft" aria-hidden="true">
                <Icon name="people" size={13} />{seats - room.free_seats}/{seats}
              </span>
              <span class="visually-hidden">{t("open.free", { count: room.free_seats })}</span>
            </span>
          </a>
        </li>
      {/each}
    </ul>
  {:else}
    <p class="small soft">{t(offline ? "open.offline" : rooms ? "open.none" : "open.loading")}</p>
  {/if}
</section>

<style>
  section {
    position: relative;
    padding-block: var(--space-3);
  }

  h2 {
    margin-bottom: var(--space-1);
    font-size: 1.125rem;
  }

  .new {
    position: absolute;
    inset: 1px var(--space-1) auto auto;
    color: var(--brass);
  }

  ul {
    margin-top: var(--space-2);
  }

  li a {
    display: flex;
    flex: 1;
    align-items: center;
    gap: var(--space-2);
    min-width: 0;
    min-height: var(--control);
    border-radius: var(--radius-s);
    color: inherit;
    text-decoration: none;
  }

  .about {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
    line-height: 1.25;
  }

  .join {
    display: grid;
    gap: 2px;
    justify-items: center;
  }

  .count {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    font-size: var(--text-xs);
  }

  .accent {
    padding: 3px var(--space-3);
    font-size: var(--text-s);
  }
</style>
