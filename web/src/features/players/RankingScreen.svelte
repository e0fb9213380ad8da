<script lang="ts">
  import Problem from "../../app/Problem.svelte";
  import { keptForBack } from "../../app/router.svelte";
  import Screen from "../../app/Screen.svelte";
  import { tellApart } from "../../lib/namesakes";
  import { players as t } from "../../locales";
  import { request } from "../../net/http";
  import type { RankedPlayer, Ranking, RankingKind } from "../../protocol";
  import Avatar from "../../ui/Avatar.svelte";
  import Choices from "../../ui/Choices.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Name from "../../ui/Name.svelte";
  import { identity } from "./identity.svelte";

  const KINDS: RankingKind[] = ["all", "month", "skill"];

  const shown = keptForBack("ranking", { by: "all" as RankingKind });
  const { by } = $derived(shown);

  const ranking = $derived(request<Ranking>(`/ranking?by=${by}`));

  const score = ({ xp, rating }: RankedPlayer) =>
    by === "skill" ? t("number", { value: Math.round(rating ?? 0) }) : t("xp", { xp });
</script>

<Screen title={t("ranking")}>
  <section class="panel stack">
    <Choices
      label={t("ranking.by")}
      hideLabel
      values={KINDS}
      bind:value={shown.by}
      name={(kind) => t(`ranking.${kind}`)}
      note={t(`ranking.${by}.note`)}
    />
    {#await ranking then { players }}
      {#if players.length}
        {const shownName = $derived(tellApart(players))}
        <ol class="list">
          {#each players as player (player.id)}
            {const mine = $derived(player.id === identity.session?.id)}
            <li>
              <a href="/players/{player.id}" class={{ mine }}>
                <span class="rank" data-rank={player.rank}>{player.rank}</span>
                <Avatar name={shownName(player)} face={player.face} size={36} />
                <span class="who">
                  <Name name={shownName(player)} player={player.id} />
                  <span class="small soft">{t("level", { level: player.level })}{mine ? ` · ${t("you")}` : ""}</span>
                </span>
                <strong>{score(player)}</strong>
              </a>
            </li>
          {/each}
        </ol>
      {:else}
        <div class="empty stack">
          <Icon name="trophy" size={48} />
          <p class="soft">{t("ranking.empty")}</p>
          <a class="button primary" href="/new">{t("ranking.play")}</a>
        </div>
      {/if}
    {:catch error}
      <Problem code={error.code} />
    {/await}
  </section>
</Screen>

<style>
  li a {
    display: flex;
    flex: 1;
    align-items: center;
    gap: var(--space-2);
    min-width: 0;
    margin-inline: calc(-1 * var(--space-2));
    padding: var(--space-1) var(--space-2);
    border-radius: var(--radius);
    color: inherit;
    text-decoration: none;
  }

  li a.mine,
  li a:hover {
    background: var(--surface-raised);
  }

  .rank {
    display: grid;
    flex: none;
    place-items: center;
    min-width: 28px;
    height: 28px;
    border-radius: 50%;
    font: 700 var(--text-s) var(--font-display);
  }

  .rank:is([data-rank="1"], [data-rank="2"], [data-rank="3"]) {
    background: var(--medal, var(--brass));
    color: var(--ink);
  }

  .rank[data-rank="2"] {
    --medal: #d5d9dc;
  }

  .rank[data-rank="3"] {
    --medal: #dc9a62;
  }

  .who {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
    line-height: 1.25;
  }

  strong {
    color: var(--text-accent);
    white-space: nowrap;
  }

  .empty {
    align-items: center;
    padding-block: var(--space-5) var(--space-3);
    color: var(--brass);
    text-align: center;
  }
</style>
