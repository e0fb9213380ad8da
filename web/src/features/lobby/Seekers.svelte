<!-- @component The others who seek a game, by name. One press sits down with them. It is absent while there are none. -->
<script lang="ts">
  import Problem from "../../app/Problem.svelte";
  import { Task } from "../../app/task.svelte";
  import { lobby as t } from "../../locales";
  import type { Pool } from "../../protocol";
  import { prepareSound } from "../../table/feedback";
  import Avatar from "../../ui/Avatar.svelte";
  import Name from "../../ui/Name.svelte";
  import { lobby } from "./lobby.svelte";
  import { poolName, tagged } from "./text";
  import { gameOf, wouldJoin } from "./wish";

  const task = new Task();

  const { seek } = $derived(lobby);
  const free = $derived(lobby.online && !lobby.table && !lobby.state?.busy);
  /** Those who wait for the player's own table are counted with the seek. */
  const others = $derived(free ? lobby.seekers.filter(({ pool }) => !seek || !wouldJoin(pool, seek)) : []);
  const named = $derived(
    tagged(
      others.map(({ player, name, pool }) => ({ id: player ?? "", name: name ?? t("somebody"), pool })),
      "id",
    ),
  );

  /** Those who wait for one table share a row. */
  const tables = $derived.by(() => {
    const rows: Record<string, { seekers: typeof named; pool: Pool }> = {};
    for (const [index, seeker] of named.entries()) {
      const { id, pool } = seeker;
      (rows[pool.seats > 2 ? gameOf(pool) : id || `hidden ${index}`] ??= { seekers: [], pool }).seekers.push(seeker);
    }
    return Object.entries(rows);
  });

  function sitDown(pool: Pool) {
    prepareSound();
    void task.run(() => lobby.startSeek(pool));
  }
</script>

{#if named.length}
  <section class="panel" aria-label={t("seekers")}>
    <ul class="list">
      {#each tables as [key, { seekers, pool }] (key)}
        <li>
          <button type="button" class="entry" onclick={() => sitDown(pool)}>
            <Avatar name={seekers[0]?.name ?? ""} size={36} />
            <span class="about">
              <span class="names">
                {#each seekers as { id, name }, index (index)}<Name {name} player={id} />{/each}
              </span>
              <span class="small soft">{poolName(pool)}</span>
            </span>
            <span class="badge accent">{t("sitDown")}</span>
          </button>
        </li>
      {/each}
    </ul>
  </section>
{/if}
<Problem code={task.problem} />

<style>
  section {
    padding: 0 var(--space-3);
    border-color: var(--brass-deep);
    border-radius: 16px;
  }

  .names {
    display: flex;
    flex-wrap: wrap;
    column-gap: 0.3em;
    min-width: 0;
  }

  .names > :global(:not(:last-child))::after {
    content: ",";
  }
</style>
