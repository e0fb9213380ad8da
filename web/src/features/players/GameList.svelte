<!-- @component A player's finished games, a page at a time. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import Problem from "../../app/Problem.svelte";
  import { keptForBack } from "../../app/router.svelte";
  import { Task } from "../../app/task.svelte";
  import { replay as t } from "../../locales";
  import { request } from "../../net/http";
  import type { GameList } from "../../protocol";
  import GameRows from "./GameRows.svelte";
  import { identity } from "./identity.svelte";

  let { player, mine }: { player: string; mine: boolean } = $props();

  /** So that the account, below, stays within reach. */
  const FIRST_SHOWN = 4;

  const id = $props.id();
  const task = new Task();
  const kept = keptForBack(`games.${untrack(() => mine)}`, { list: null as GameList | null, unfolded: false });
  const { list, unfolded } = $derived(kept);

  const shown = $derived(list?.games.slice(0, unfolded ? Infinity : FIRST_SHOWN) ?? []);
  const counted = $derived(shown.filter((game) => game.counted));

  function fetchMore() {
    const last = list?.games.at(-1);
    const path = `/players/${player}/games${last ? `?before=${last.id}` : ""}`;
    return task.run(async () => {
      const page = await (mine ? identity.request<GameList>(path) : request<GameList>(path));
      kept.list = { games: [...(list?.games ?? []), ...page.games], more: page.more };
    });
  }

  onMount(() => void (list ?? fetchMore()));
</script>

<section class="panel stack" aria-labelledby={id}>
  <h2 {id}>{t("games")}</h2>
  {#if counted.length > 0}
    <GameRows games={counted} />
  {:else if list && shown.length === 0}
    <p class="soft">{t(mine ? "games.none" : "games.nonePublic")}</p>
  {/if}
  {#if counted.length < shown.length}
    <h3 class="small soft">{t("games.uncounted")}</h3>
    <GameRows games={shown.filter((game) => !game.counted)} />
  {/if}
  <Problem code={task.problem} />
  {#if list && (list.more || shown.length < list.games.length)}
    <button class="button" onclick={() => (unfolded ? fetchMore() : (kept.unfolded = true))}>{t("games.more")}</button>
  {/if}
  {#if mine}<a class="button" href="/record">{t("open")}</a>{/if}
</section>
