<script lang="ts">
  import Problem from "../../app/Problem.svelte";
  import Screen from "../../app/Screen.svelte";
  import { Task } from "../../app/task.svelte";
  import { lobby as t, shell } from "../../locales";
  import type { PublicGame, PublicGames } from "../../protocol";
  import { identity } from "../players/identity.svelte";
  import { summary } from "../setup/text";
  import Counts from "./Counts.svelte";
  import { lobby } from "./lobby.svelte";

  /** On a busy site the rows would otherwise move under the thumb. */
  const FRESH_MS = 5_000;

  const task = new Task();
  let games = $state.raw<PublicGame[] | null>(null);
  let fetchedAt = -Infinity;

  const playing = $derived(lobby.online && lobby.state?.playing);

  async function refresh() {
    fetchedAt = performance.now();
    ({ games } = await identity.request<PublicGames>("/lobby/games"));
  }

  $effect(() => {
    void playing;
    const soon = setTimeout(() => task.run(refresh), fetchedAt + FRESH_MS - performance.now());
    return () => clearTimeout(soon);
  });

  function players({ settings, bots, rating }: PublicGame): string {
    const parts = [
      t("seats", { seats: settings.seats }),
      bots && t("watch.bots", { bots }),
      rating && t("watch.rating", { rating }),
    ];
    return parts.filter(Boolean).join("\u00a0· ");
  }
</script>

<Screen title={t("watch")}>
  <Counts />
  <Problem code={task.problem} />
  {#if games?.length}
    <div class="panel">
      <ul class="list">
        {#each games as game (game.code)}
          <li>
            <a class="entry" href="/r/{game.code}">
              <span class="about">
                <span>{summary(game.settings)}</span>
                <span class="small soft">{players(game)}</span>
              </span>
              <span class="badge accent">{shell("join.watch")}</span>
            </a>
          </li>
        {/each}
      </ul>
    </div>
  {:else if games}
    <p class="panel">{t("watch.none")}</p>
  {/if}
</Screen>
