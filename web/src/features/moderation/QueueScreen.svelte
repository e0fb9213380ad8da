<!-- @component The staff's first screen: the open reports, by whom they are about, and the way to the other screens. -->
<script lang="ts">
  import { onMount } from "svelte";
  import Problem from "../../app/Problem.svelte";
  import Screen from "../../app/Screen.svelte";
  import type { FiledReport, Reports } from "../../protocol";
  import NotifyOffer from "../notifications/NotifyOffer.svelte";
  import { identity } from "../players/identity.svelte";
  import { Fetched } from "../site/fetched.svelte";
  import { staff as t } from "../site/text";
  import ActionButtons from "./ActionButtons.svelte";
  import { followed, titlePath } from "./api.svelte";
  import PlayerLink from "./PlayerLink.svelte";
  import ReportDetails from "./ReportDetails.svelte";
  import TitleButtons from "./TitleButtons.svelte";

  const POLL_MS = 10_000;
  const LINKS = ["players", "log", "stats", "invitations", "words", "site"] as const;

  const queue = new Fetched<Reports>(() => followed("/reports"));

  const reports = $derived(queue.value?.reports ?? []);
  const subject = (report: FiledReport) => report.tournament ?? report.player;
  const firsts = $derived(reports.filter((one) => one === reports.find((other) => subject(other) === subject(one))));

  onMount(() => {
    const timer = setInterval(() => document.hidden || queue.refresh(), POLL_MS);
    return () => clearInterval(timer);
  });
</script>

<Screen title={t("title")}>
  <nav aria-label={t("title")}>
    {#each LINKS.filter((part) => part !== "site" || identity.me?.role === "owner") as part (part)}
      <a class="button" href="/staff/{part}">{t(part)}</a>
    {/each}
    <a class="button" href="/bots">{t("bots")}</a>
  </nav>
  <NotifyOffer kind="reports" />
  <Problem code={queue.problem} />
  {#if queue.value}<h2>{t("reports.count", { count: reports.length })}</h2>{/if}
  {#each firsts as first (subject(first))}
    {const { player: id, player_name: name, tournament: code } = $derived(first)}
    <section class="panel stack">
      {#if code}
        <h3><a href={titlePath(first)}><bdi>{first.name || code}</bdi></a></h3>
        {#if id}<p class="small soft">{t("reports.author")} <PlayerLink {id} {name} /></p>{/if}
      {:else}
        <h3><PlayerLink {id} {name} /></h3>
      {/if}
      {#each reports.filter((one) => subject(one) === subject(first)) as report (report.id)}
        <ReportDetails {report} titled={report.name === first.name} />
      {/each}
      {#if code}
        <TitleButtons {code} name={first.name} actions={["rename", "take_down", "dismiss"]} />
      {:else if id}
        <ActionButtons player={{ id, name }} actions={["mute", "ban", "rename", "dismiss"]} />
      {/if}
    </section>
  {/each}
</Screen>

<style>
  nav {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(130px, 1fr));
    gap: var(--space-2);
  }

  nav a {
    padding-inline: var(--space-2);
  }

  h3 {
    font-size: var(--text-l);
    overflow-wrap: anywhere;
  }
</style>
