<!-- @component Finished games as one of their players saw them, each a link to its replay. -->
<script lang="ts">
  import { dateText } from "../../i18n/format";
  import { replay as t } from "../../locales";
  import { presetName, seatNames, tagNamesakes } from "../../locales/names";
  import type { GameSummary } from "../../protocol";
  import Icon from "../../ui/Icon.svelte";
  import Name from "../../ui/Name.svelte";

  let { games }: { games: GameSummary[] } = $props();

  function outcome({ losers, places, seat, left }: GameSummary) {
    if (left?.includes(seat)) return "left";
    if (losers.includes(seat)) return "lost";
    if (losers.length === 0 && places[seat] === Math.max(...places)) return "draw";
    return places[seat] === 1 ? "won" : "escaped";
  }

  const everyone = $derived(games.flatMap(({ seats }) => seats));
  const others = ({ seats, seat }: GameSummary) =>
    seatNames(tagNamesakes(seats, everyone)).toSpliced(seat, 1).join(", ");
</script>

<ul class="list">
  {#each games as game (game.id)}
    <li>
      <a href="/g/{game.id}?seat={game.seat}">
        <span class="what">
          <Name name={others(game)} />
          <span class="small soft">{presetName(game.preset)} · {dateText(game.finished_at)}</span>
        </span>
        {#if game.private}<span role="img" aria-label={t("private")}><Icon name="lock" size={14} /></span>{/if}
        <span class={["badge", outcome(game), { accent: outcome(game) === "won" }]}>
          {t(`outcome.${outcome(game)}`)}
        </span>
      </a>
    </li>
  {/each}
</ul>

<style>
  li a {
    display: flex;
    flex: 1;
    align-items: center;
    gap: var(--space-2);
    min-width: 0;
    min-height: var(--control);
    color: inherit;
    text-decoration: none;
  }

  li a:hover {
    color: var(--text-accent);
  }

  .what {
    display: grid;
    flex: 1;
    min-width: 0;
    line-height: 1.3;
  }

  .lost {
    background: var(--cherry);
  }
</style>
