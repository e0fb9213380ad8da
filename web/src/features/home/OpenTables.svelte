<!-- @component The public tables with a free seat. -->
<script lang="ts">
  import { shell as t } from "../../locales";
  import Avatar from "../../ui/Avatar.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Name from "../../ui/Name.svelte";
  import Counts from "../lobby/Counts.svelte";
  import { lobby } from "../lobby/lobby.svelte";
  import { tagged } from "../lobby/text";
  import { summary } from "../setup/text";

  /** Only the rows, and nothing while nobody waits. */
  let { brief = false }: { brief?: boolean } = $props();

  const tables = $derived(lobby.online ? (lobby.tables ?? []) : []);
  const rooms = $derived(
    tagged(
      tables.map((room) => ({ ...room, id: room.host_id ?? "", name: room.host })),
      "id",
    ),
  );
</script>

{#if !brief || rooms.length}
  <section class={["panel", { brief }]} aria-label={t("open.title")}>
    {#if !brief}
      <h2>{t("open.title")}</h2>
      <a class="button quiet icon new" href="/new?public" aria-label={t("open.new")} title={t("open.new")}>
        <Icon name="plus" size={22} />
      </a>
      <Counts />
    {/if}
    {#if rooms.length}
      <ul class="list">
        {#each rooms as room (room.code)}
          {const seats = $derived(room.settings.seats)}
          <li>
            <a class="entry" href="/r/{room.code}">
              <Avatar name={room.host} size={36} />
              <span class="about">
                <Name name={room.name} />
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
      <p class="small soft">{t(lobby.online ? "open.none" : lobby.problem ? "open.offline" : "open.loading")}</p>
    {/if}
  </section>
{/if}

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

  .brief {
    padding: 0 var(--space-3);
    border-radius: 16px;
  }

  :not(.brief) > ul {
    margin-top: var(--space-2);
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
</style>
