<!-- @component What comes next for the reader, and what they have to do for it. -->
<script lang="ts">
  import Problem from "../../app/Problem.svelte";
  import { Task } from "../../app/task.svelte";
  import { language } from "../../i18n";
  import { tournaments as t } from "../../locales";
  import { CHECK_IN_SECONDS, type Tournament, type TournamentStanding } from "../../protocol";
  import { lobby } from "../lobby/lobby.svelte";
  import NotifyOffer from "../notifications/NotifyOffer.svelte";
  import { act } from "./api";

  let { tournament, own }: { tournament: Tournament; own: TournamentStanding | undefined } = $props();

  const task = new Task();
  let checkedInUntil = $state<Date>();

  const { status, round, rounds, games, starts_at } = $derived(tournament);
  const entered = $derived(own !== undefined && !own.withdrawn);
  const checkInOpen = $derived(entered && own?.present !== null);
  /** Days before the start, another game is no news. */
  const otherGame = $derived(checkInOpen || (entered && !starts_at) ? lobby.state?.busy?.room : undefined);

  const advice = $derived.by(() => {
    if (tournament.removed) return t("you.removed");
    if (!own && tournament.can_run) return null;
    if (own?.withdrawn) return t("you.withdrawn");
    if (status === "waiting") return entered ? t(starts_at ? "you.expected" : "you.waiting") : null;
    if (round < rounds) return t(entered ? "you.next" : "you.late", { round: round + 1 });
    const missedIt = own && !games.some(({ entrants }) => entrants.includes(own.entrant));
    return t(missedIt ? "you.tooLate" : "you.last");
  });

  async function checkIn() {
    await act(tournament, "check-in");
    checkedInUntil = new Date(Date.now() + 1000 * CHECK_IN_SECONDS);
  }
</script>

{#if otherGame}
  <p>{t("you.busy")}</p>
  <a class="button" href="/r/{otherGame}">{t("you.busy.back")}</a>
{:else if advice}
  <p>{advice}</p>
{/if}
{#if checkInOpen && status === "waiting"}
  <button type="button" class="button" onclick={() => task.run(checkIn)}>{t("checkIn")}</button>
  <p class="small soft" role="status">
    {checkedInUntil
      ? t("checkIn.done", { time: checkedInUntil.toLocaleTimeString(language(), { timeStyle: "short" }) })
      : t("checkIn.note", { minutes: CHECK_IN_SECONDS / 60 })}
  </p>
  <Problem code={task.problem} />
{/if}
{#if entered && starts_at && status === "waiting" && !checkInOpen}<NotifyOffer kind="tournaments" />{/if}
