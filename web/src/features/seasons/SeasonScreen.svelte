<!-- @component A season's one page: the next evening, the table, the race and each evening's podium. -->
<script lang="ts">
  import { untrack } from "svelte";
  import Loading from "../../app/Loading.svelte";
  import Notice from "../../app/Notice.svelte";
  import Screen from "../../app/Screen.svelte";
  import { errorText, seasons as t, tournaments } from "../../locales";
  import { nameOf } from "../../locales/names";
  import type { Season, SeasonEvening } from "../../protocol";
  import ReportTitle from "../moderation/ReportTitle.svelte";
  import { identity } from "../players/identity.svelte";
  import Invite from "../rooms/Invite.svelte";
  import Downloads from "../tournaments/Downloads.svelte";
  import { Polled } from "../tournaments/lists.svelte";
  import Podium from "../tournaments/Podium.svelte";
  import Standings from "../tournaments/Standings.svelte";
  import { named, titleOf } from "../tournaments/text";
  import TournamentRows from "../tournaments/TournamentRows.svelte";
  import MakerPanel from "./MakerPanel.svelte";
  import Race from "./Race.svelte";
  import { progressText } from "./text";

  let { code }: { code: string } = $props();

  const FIRST_SHOWN = 16;

  const page = new Polled<Season>(`/seasons/${untrack(() => code)}`);
  let unfolded = $state(false);

  const season = $derived(page.value);
  const standings = $derived(named(season?.standings ?? []));
  const names = $derived(new Map(standings.map(({ player, name }) => [player, name])));
  const coming = $derived(season?.tournaments.filter(({ status }) => status !== "finished") ?? []);
  const played = $derived(season?.tournaments.filter(({ status }) => status === "finished").reverse() ?? []);

  /** Nothing ties the evenings of a deleted profile together. */
  const eveningsOf = (index: number) => String(Object.keys(standings[index]?.evenings ?? {}).length || "–");
</script>

{#snippet podium({ podium }: SeasonEvening)}
  <span class="podium small">
    {#each podium as { place, player, name }, index (index)}
      <span><b>{place}</b> <bdi>{names.get(player) ?? nameOf({ name, bot: null })}</bdi></span>
    {/each}
  </span>
{/snippet}

{#if !season}
  {#if page.problem && page.problem !== "unreachable"}
    <Notice title={t("unavailable")} text={errorText(page.problem)} />
  {:else}
    <Loading lastError={page.problem} />
  {/if}
{:else}
  <Screen title={titleOf(season)} wide>
    <div class="columns">
      <div class="stack">
        <section class="panel stack">
          <h2 class="headline">{progressText(played.length, season.ended)}</h2>
          {#if season.ended}<Podium {standings} />{/if}
          {#if coming.length > 0}
            <div>
              <h3>{t("next")}</h3>
              <TournamentRows tournaments={coming} own />
            </div>
          {:else if !season.ended}
            <p>{t("next.none")}</p>
          {/if}
          <p class="small soft">
            {season.best ? t("counts.best", { count: season.best }) : t("counts.all")}
            {t(season.listed ? "listed" : "unlisted")}
          </p>
          <p class="small soft">
            {tournaments("organisedBy", { name: nameOf({ name: season.maker_name, bot: null }) })}
          </p>
        </section>
        {#if standings.length > 0}
          <section class="panel stack">
            <Standings
              {standings}
              scored
              last={{ heading: t("evenings"), text: eveningsOf }}
              me={identity.session?.id}
              most={unfolded ? Infinity : FIRST_SHOWN}
            />
            <div class="row">
              {#if !unfolded && standings.length > FIRST_SHOWN}
                <button type="button" class="button" onclick={() => (unfolded = true)}>
                  {tournaments("list.more")}
                </button>
              {/if}
              <Downloads of="seasons" code={season.code} />
            </div>
          </section>
        {/if}
      </div>
      <div class="stack">
        {#if played.length > 0 && season.race.length > 0}<Race race={season.race} {standings} />{/if}
        {#if played.length > 0}
          <section class="panel stack">
            <h2>{t("evenings")}</h2>
            <TournamentRows tournaments={played} own details={podium} />
          </section>
        {/if}
        {#if season.can_run && !season.ended}<MakerPanel {season} onchanged={(changed) => page.set(changed)} />{/if}
        {#if !season.ended}<Invite code={season.code} kind="season" />{/if}
        <ReportTitle
          kind="season"
          code={season.code}
          name={season.name}
          author={season.maker}
          onchanged={() => void page.refresh()}
        />
      </div>
    </div>
  </Screen>
{/if}

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 360px), 1fr));
    gap: var(--space-3) var(--space-4);
    align-items: start;
    overflow-wrap: anywhere;
  }

  .headline,
  b {
    color: var(--text-accent);
  }

  .row > :global(*) {
    flex: 1 1 auto;
  }

  .podium {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-3);
  }
</style>
