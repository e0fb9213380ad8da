<!-- @component For a player's own profile: what their errors cost in their latest reviewed games, and of which kinds. -->
<script lang="ts">
  import { onMount } from "svelte";
  import Problem from "../../app/Problem.svelte";
  import { Task } from "../../app/task.svelte";
  import WarmUp from "../../app/WarmUp.svelte";
  import { percent } from "../../i18n/format";
  import { replay as t } from "../../locales";
  import { hasCode } from "../../net/http";
  import type { MyMistakes } from "../../protocol";
  import Icon from "../../ui/Icon.svelte";
  import { identity } from "../players/identity.svelte";
  import { requestReview } from "../replay/api";
  import { retryPath } from "../replay/retryPath";
  import { changeText, markedText } from "../replay/text";

  let { player }: { player: string } = $props();

  const id = $props.id();
  const task = new Task();
  const leaving = new AbortController();
  let found = $state.raw<MyMistakes | null>(null);
  /** The share that is done of the reviews that were asked for. */
  let progress = $state<number | null>(null);

  const load = async () => (found = await identity.request<MyMistakes>("/me/mistakes"));

  async function review(games: string[]) {
    try {
      for (const [place, id] of games.entries()) {
        progress = place / games.length;
        await requestReview({ id }, leaving.signal, ({ done = 0, total }) => {
          progress = (place + done / (total || 1)) / games.length;
        }).catch((error) => {
          if (!hasCode(error, "too_long_to_review")) throw error;
        });
        await load();
      }
    } finally {
      progress = null;
    }
  }

  onMount(() => {
    if (player === identity.session?.id) void task.run(load);
    return () => leaving.abort();
  });
</script>

{#if found && found.mistakes.lost_by_game.length + found.unreviewed.length > 0}
  {const { lost_by_game, lost, marked = 0, trend, kinds } = $derived(found.mistakes)}
  {const { unreviewed, outdated } = $derived(found)}
  {const games = $derived(lost_by_game.length)}
  {const wanted = $derived([...outdated, ...unreviewed])}
  <section class="panel stack" aria-labelledby={id}>
    <h2 {id}>{t("mistakes")}</h2>
    {#if outdated.length > 0}<p class="small">{t("mistakes.outdated", { count: outdated.length })}</p>{/if}
    {#if games > 0}
      {#if marked > 0}
        <p>
          <b>{t("mistakes.made", { count: Math.round(marked * games), games })}</b>
          {t("mistakes.each", { cost: percent(lost / marked) })}
        </p>
      {/if}
      {#if trend}
        {const most = $derived(Math.max(...lost_by_game) || 1)}
        <div class="bars" aria-hidden="true">
          {#each lost_by_game as each, game (game)}<span style:height="{(100 * each) / most}%"></span>{/each}
        </div>
        <p class="small">
          {t("mistakes.trend", { direction: trend.direction })}
        </p>
      {/if}
      {#each kinds as { kind, count, lost, examples } (kind)}
        <div>
          <h3>{t(`kind.${kind}`)}</h3>
          <p class="small soft">{t("mistakes.kind", { count, cost: percent((lost * games) / count) })}</p>
          <ul class="list">
            {#each examples as { game, decision } (game + decision.number)}
              <li>
                <a href={retryPath(`/g/${game}`, decision.number)}>
                  <span class="what">
                    <span>{markedText(decision)}</span>
                    <span class="small soft">
                      {outdated.includes(game)
                        ? t("mistakes.older")
                        : changeText(decision.chance, decision.chance_after)}
                    </span>
                  </span>
                  <span class="badge"><Icon name="rematch" size={14} />{t("retry")}</span>
                </a>
              </li>
            {/each}
          </ul>
        </div>
      {:else}
        <p>{t("mistakes.none")}</p>
      {/each}
    {/if}
    <p class="small soft">{t("mistakes.about", { count: games })}</p>
    <Problem code={task.problem} />
    {#if progress !== null}
      <progress value={progress} aria-label={t("review.working")}></progress>
      <WarmUp />
    {:else if wanted.length > 0}
      <button class="button" onclick={() => task.run(() => review(wanted))}>
        {t("mistakes.review", { count: wanted.length })}
      </button>
    {/if}
  </section>
{/if}

<style>
  .bars {
    display: flex;
    align-items: end;
    gap: var(--space-1);
    height: 48px;
  }

  .bars span {
    flex: 1;
    min-height: 2px;
    border-radius: 2px 2px 0 0;
    background: var(--brass);
  }

  a {
    display: flex;
    flex: 1;
    align-items: center;
    gap: var(--space-2);
    min-height: var(--control);
    color: inherit;
    text-decoration: none;
  }

  a:hover {
    color: var(--text-accent);
  }

  .what {
    display: grid;
    flex: 1;
    line-height: 1.3;
  }

  progress {
    width: 100%;
  }
</style>
