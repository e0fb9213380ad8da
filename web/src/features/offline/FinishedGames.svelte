<!-- @component The games that were finished on this device, the latest first. Only the player deletes them. -->
<script lang="ts">
  import Confirm from "../../app/Confirm.svelte";
  import { dateText } from "../../i18n/format";
  import { offline as t, replay } from "../../locales";
  import { presetName } from "../../locales/names";
  import { STATIC_SITE } from "../../net/site";
  import { finishedGames, forgetGames, type FinishedGame } from "../../offline/saved";
  import Disclosure from "../../ui/Disclosure.svelte";
  import RecordActions from "./RecordActions.svelte";

  const AT_A_TIME = 50;

  const id = $props.id();
  let games = $state.raw(finishedGames());
  let shown = $state(AT_A_TIME);
  let unwanted = $state.raw<FinishedGame[]>([]);

  const outcome = ({ losers, seat }: FinishedGame) =>
    losers.includes(seat) ? "lost" : losers.length === 0 ? "draw" : "escaped";

  async function remove() {
    forgetGames(unwanted);
    [games, unwanted] = [finishedGames(), []];
  }
</script>

<svelte:window onstorage={() => (games = finishedGames())} />

{#if games.length > 0 || STATIC_SITE}
  <section class="panel stack" aria-labelledby={id}>
    <h2 {id}>{t("finished")}</h2>
    <div>
      {#each games.slice(0, shown) as game (game.id)}
        <Disclosure group="games">
          {#snippet summary()}
            <span class="what">{presetName(game.preset)}<small class="soft">{dateText(game.at)}</small></span>
            <span class="badge">{replay(`outcome.${outcome(game)}`)}</span>
          {/snippet}
          <RecordActions {game}>
            <button type="button" class="button quiet small" onclick={() => (unwanted = [game])}>{t("delete")}</button>
          </RecordActions>
        </Disclosure>
      {:else}
        <p class="small soft">{replay("games.none")}</p>
      {/each}
    </div>
    {#if games.length > shown}
      <button type="button" class="button" onclick={() => (shown += AT_A_TIME)}>{replay("games.more")}</button>
    {/if}
    {#if games.length > 1}
      <button type="button" class="button quiet small" onclick={() => (unwanted = games)}>{t("delete.all")}</button>
    {/if}
  </section>
{/if}

{#if unwanted.length > 0}
  <Confirm
    title={t("delete.games", { count: unwanted.length })}
    text={t("delete.text")}
    yes={t("delete")}
    onconfirm={remove}
    onclose={() => (unwanted = [])}
  />
{/if}

<style>
  .what {
    display: grid;
    padding-block: var(--space-2);
  }
</style>
