<!-- @component A tournament for one who plays in it, runs it or has its link. -->
<script lang="ts">
  import Confirm from "../../app/Confirm.svelte";
  import Problem from "../../app/Problem.svelte";
  import Screen from "../../app/Screen.svelte";
  import { Task } from "../../app/task.svelte";
  import { tournaments as t } from "../../locales";
  import { FEWEST_ENTRANTS, TOO_FEW_WAIT_SECONDS, type Tournament } from "../../protocol";
  import ReportTitle from "../moderation/ReportTitle.svelte";
  import { identity } from "../players/identity.svelte";
  import SwitchDialog from "../players/SwitchDialog.svelte";
  import Invite from "../rooms/Invite.svelte";
  import RulesSummary from "../rooms/RulesSummary.svelte";
  import About from "./About.svelte";
  import { act } from "./api";
  import Downloads from "./Downloads.svelte";
  import EnterDialog from "./EnterDialog.svelte";
  import OrganiserPanel from "./OrganiserPanel.svelte";
  import OwnEntry from "./OwnEntry.svelte";
  import Podium from "./Podium.svelte";
  import Progress from "./Progress.svelte";
  import Rounds from "./Rounds.svelte";
  import Standings from "./Standings.svelte";
  import { titleOf } from "./text";

  let { tournament, receivedAt }: { tournament: Tournament; receivedAt: number } = $props();

  const SCORING = ["game", "absent", "ties", "seating", "durak"] as const;

  /** So that on a phone the tables, below, stay within reach. */
  const FIRST_SHOWN = 16;

  const task = new Task();
  let unfolded = $state(false);
  let dialog = $state<"join" | "switch" | "withdraw" | null>(null);

  const { code, status, round, settings, standings, games, tables, can_run } = $derived(tournament);
  const me = $derived(identity.session?.id);
  const own = $derived(standings.find(({ player }) => player === me));
  const open = $derived(status !== "finished");
  const entered = $derived(own !== undefined && !own.withdrawn);
  const organises = $derived(
    [tournament.organiser, ...tournament.co_organisers.map(({ id }) => id)].includes(me ?? ""),
  );
  const canJoin = $derived(!entered && !tournament.removed);
  const ownTable = $derived(
    tables.find(({ table, players }) => me && players.includes(me) && !games[table - 1]?.points),
  );
  /** Until its page shows who is present, an evening is too far off to be started by hand. */
  const isNear = $derived(!tournament.starts_at || standings.some(({ present }) => present !== null));
  const canStart = $derived(can_run && (status === "waiting" ? isNear : tournament.break_ms !== null));
  /** An evening starts by itself, and pressing the button first would leave out those who come on time. */
  const early = $derived(status === "waiting" && tournament.starts_at !== null);
  const tooFew = $derived(status === "waiting" && standings.length < FEWEST_ENTRANTS);

  const close = () => (dialog = null);
</script>

{#snippet actions()}
  <Problem code={task.problem} />
  {#if canStart && tooFew}<p class="small soft hint">{t("you.tooFew", { count: FEWEST_ENTRANTS })}</p>{/if}
  <div class="actions">
    {#if ownTable}
      <a class="button primary large" href="/r/{ownTable.room}">{t("yourTable")}</a>
    {:else if canJoin}
      <button type="button" class={["button", { "primary large": !organises }]} onclick={() => (dialog = "join")}>
        {t(organises ? "join.too" : "join")}
      </button>
    {/if}
    {#if canStart}
      <button
        type="button"
        class={["button", { primary: organises && !early }]}
        disabled={tooFew}
        onclick={() => task.run(() => act(tournament, "next", { round: round + 1 }))}
      >
        {t(round || early ? "start.now" : "start", { round: round + 1 })}
      </button>
    {/if}
  </div>
{/snippet}

{#snippet invite()}<Invite {code} kind="tournament" />{/snippet}

<Screen title={titleOf(tournament)} wide footer={open && (ownTable || canJoin || canStart) ? actions : undefined}>
  <div class="columns">
    <div class="stack">
      <section class="panel stack">
        <Progress {tournament} {receivedAt} />
        {#if tournament.removed || (open && !ownTable)}<OwnEntry {tournament} {own} />{/if}
        {#if !open && round > 0}<Podium {standings} />{/if}
        <About {tournament} />
      </section>
      {#if status === "waiting"}{@render invite()}{/if}
      <section class="panel stack">
        <Standings {standings} {games} scored={round > 0} {me} most={unfolded ? Infinity : FIRST_SHOWN} />
        <div class="actions">
          {#if !unfolded && standings.length > FIRST_SHOWN}
            <button type="button" class="button" onclick={() => (unfolded = true)}>{t("list.more")}</button>
          {/if}
          {#if !open && round > 0}<Downloads of="tournaments" {code} />{/if}
          <a class="button" href="/t/{code}/projector">{t("projector")}</a>
          {#if open && entered}
            <button type="button" class="button" onclick={() => (dialog = "withdraw")}>{t("withdraw")}</button>
            <button type="button" class="button quiet small" onclick={() => (dialog = "switch")}>
              {t("join.other")}
            </button>
          {/if}
        </div>
      </section>
    </div>
    <div class="stack">
      {#if round > 0}<Rounds {tournament} own={own?.entrant} />{/if}
      {#if can_run && (open || tournament.can_add_round)}<OrganiserPanel {tournament} />{/if}
      {#if status === "playing"}{@render invite()}{/if}
      <section class="panel stack">
        <h2>{t("scoring")}</h2>
        {#each SCORING as part (part)}<p class="small">{t(`scoring.${part}`)}</p>{/each}
        {#if tournament.starts_at}
          <p class="small">{t("scoring.present", { count: FEWEST_ENTRANTS, minutes: TOO_FEW_WAIT_SECONDS / 60 })}</p>
        {/if}
      </section>
      <RulesSummary room={{ settings, purpose: "tournament" }} />
      <ReportTitle kind="tournament" {code} name={tournament.name} author={tournament.organiser} />
    </div>
  </div>
</Screen>

{#if dialog === "join"}
  <EnterDialog {tournament} onclose={close} />
{:else if dialog === "switch"}
  <SwitchDialog onclose={close} onswitch={close} />
{:else if dialog === "withdraw"}
  <Confirm
    title={t("withdraw.title")}
    text={t("withdraw.text")}
    yes={t("withdraw")}
    onconfirm={() => act(tournament, "withdraw").then(close)}
    onclose={close}
  />
{/if}

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 360px), 1fr));
    gap: var(--space-3) var(--space-4);
    align-items: start;
    overflow-wrap: anywhere;
  }

  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }

  .actions > :global(*) {
    flex: 1 1 auto;
  }

  .hint {
    text-align: center;
  }
</style>
