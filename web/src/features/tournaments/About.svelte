<!-- @component What the organiser has announced: the time, the description, the format and the season. -->
<script lang="ts">
  import { listOf } from "../../i18n/format";
  import { tournaments as t } from "../../locales";
  import { nameOf } from "../../locales/names";
  import type { Tournament } from "../../protocol";
  import FileLink from "./FileLink.svelte";
  import { startText, titleOf } from "./text";

  let { tournament }: { tournament: Tournament } = $props();

  const { code, status, starts_at, description, rounds, settings, season, followed_by } = $derived(tournament);
  const organisers = $derived([tournament.organiser_name, ...tournament.co_organisers.map(({ name }) => name)]);
</script>

{#if starts_at}
  <p>
    <time datetime={starts_at}><strong>{startText(starts_at, "long")}</strong></time>
    {#if tournament.weekly_zone && status === "waiting"}<span class="badge">{t("weekly")}</span>{/if}
  </p>
{/if}
{#if description}<p class="description" dir="auto">{description}</p>{/if}
<p class="small soft">
  {#if rounds}{t("format", { rounds, seats: settings.seats })} ·{/if}
  {t(tournament.rated ? "rated" : "unrated")} ·
  {#if tournament.allow_bots}{t("allowBots")} ·{/if}
  {t("organisedBy", { name: listOf(organisers.map((name) => nameOf({ name, bot: null }))) })}
</p>
<div class="row">
  {#if starts_at && status === "waiting"}
    <FileLink path="/tournaments/{code}/calendar.ics" name="durak-{code}.ics" label={t("calendar")} />
  {/if}
  {#if season}
    <a class="button" href="/s/{season}">{t("inSeason", { name: titleOf({ name: tournament.season_name }) })}</a>
  {/if}
  {#if followed_by}<a class="button" href="/t/{followed_by}">{t("nextWeek")}</a>{/if}
</div>

<style>
  .description {
    white-space: pre-line;
  }

  .row > :global(*) {
    flex: 1 1 auto;
  }

  .row:not(:has(*)) {
    display: none;
  }
</style>
