<!-- @component All that staff know of one player, and what they can do. -->
<script lang="ts">
  import Problem from "../../app/Problem.svelte";
  import Screen from "../../app/Screen.svelte";
  import { dateText } from "../../i18n/format";
  import { tagOf } from "../../lib/namesakes";
  import { account, players, replay } from "../../locales";
  import type { Action, FoundPlayer, PlayerHistory } from "../../protocol";
  import StaffMark from "../../ui/StaffMark.svelte";
  import GameRows from "../players/GameRows.svelte";
  import { identity } from "../players/identity.svelte";
  import { Fetched } from "../site/fetched.svelte";
  import { staff as t } from "../site/text";
  import ActionButtons from "./ActionButtons.svelte";
  import { followed } from "./api.svelte";
  import LogEntries from "./LogEntries.svelte";
  import ReportDetails from "./ReportDetails.svelte";
  import RoleDialog from "./RoleDialog.svelte";

  let { id }: { id: string } = $props();

  const history = new Fetched<PlayerHistory>(() => followed(`/players/${id}`));
  let appointing = $state(false);

  const isOwner = $derived(identity.me?.role === "owner");

  function possible({ role, mute, ban }: FoundPlayer): Action["action"][] {
    if (id === identity.session?.id || (role !== "player" && !isOwner)) return [];
    const open = history.value?.reports.some(({ closed, tournament }) => !closed && !tournament);
    const further = [isOwner && !ban && "reset", open && "dismiss"] as const;
    return [mute ? "unmute" : "mute", ban ? "unban" : "ban", "rename", ...further.filter((action) => !!action)];
  }
</script>

<Screen title={t("player")}>
  <Problem code={history.problem} />
  {#if history.value}
    {const { player, games, reports, actions } = $derived(history.value)}
    <section class="panel stack">
      <h2><StaffMark player={id} /><bdi>{player.name}</bdi> <small class="soft">{tagOf(id)}</small></h2>
      <p class="small soft">
        {#if player.role !== "player"}{account("role", { role: player.role })} ·{/if}
        {t("games", { games: player.games })} · {t("since", { date: dateText(player.created_at) })} ·
        <a href="/players/{id}">{players("profile")}</a>
      </p>
      {#each [["banned", player.ban] as const, ["muted", player.mute] as const] as [kind, sanction] (kind)}
        {#if sanction}
          <p class="banner">
            <strong>{t(kind)}</strong> · {sanction.until ? t("until", { date: dateText(sanction.until) }) : t("noEnd")}
            {#if sanction.reason}<br /><bdi>{sanction.reason}</bdi>{/if}
          </p>
        {/if}
      {/each}
      <ActionButtons {player} actions={possible(player)} />
      {#if isOwner && !player.ban}
        <button type="button" class="button" onclick={() => (appointing = true)}>{t("role")}</button>
      {/if}
    </section>
    {#if reports.length > 0}
      <section class="panel stack">
        <h2>{t("reports.count", { count: reports.length })}</h2>
        {#each reports as report (report.id)}<ReportDetails {report} />{/each}
      </section>
    {/if}
    {#if actions.length > 0}
      <section class="panel stack">
        <h2>{t("log")}</h2>
        <LogEntries {actions} />
      </section>
    {/if}
    {#if games.length > 0}
      <section class="panel stack">
        <h2>{replay("games")}</h2>
        <GameRows {games} />
      </section>
    {/if}
    {#if appointing}<RoleDialog {player} onclose={() => (appointing = false)} />{/if}
  {/if}
</Screen>

<style>
  small {
    font: 400 var(--text-s) var(--font);
  }

  .banner {
    overflow-wrap: anywhere;
  }
</style>
