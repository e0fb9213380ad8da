<!-- @component The form that makes a tournament, or changes one that has not begun. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import Problem from "../../app/Problem.svelte";
  import { navigate, returnTo } from "../../app/router.svelte";
  import Screen from "../../app/Screen.svelte";
  import { Task } from "../../app/task.svelte";
  import { rooms, tournaments as t } from "../../locales";
  import { ApiError } from "../../net/http";
  import { LONGEST_DESCRIPTION, LONGEST_TOURNAMENT_NAME, MOST_EMPTY_EVENINGS, MOST_ROUNDS } from "../../protocol";
  import type { NewTournament, RoomCode, SeasonList, Tournament } from "../../protocol";
  import Choices from "../../ui/Choices.svelte";
  import Stepper from "../../ui/Stepper.svelte";
  import { identity } from "../players/identity.svelte";
  import { choices, CLOCKS, mostSeats, type Choice } from "../setup/choices";
  import TableForm from "../setup/TableForm.svelte";
  import { seatsNote } from "../setup/text";
  import { newRequestId } from "./api";
  import { Polled } from "./lists.svelte";
  import { localInput, titleOf } from "./text";

  let { tournament }: { tournament?: Tournament } = $props();

  const BREAKS = [30, 60, 120, 300];
  const USUAL_HOUR = 19;

  const old = untrack(() => tournament);
  const task = new Task();
  const seasons = new Polled<SeasonList>("/seasons");
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const request_id = newRequestId();
  const forSeason = new URLSearchParams(location.search).get("season");

  const rules = old?.settings ?? choices.siteRules;
  const table: Choice = $state({
    preset: rules.preset,
    options: { ...rules.options },
    seats: old?.settings.seats ?? (rules.preset === "foursome" ? 4 : 3),
    private: old?.settings.private ?? true,
    turn_seconds: old?.settings.turn_seconds ?? 60,
    stake: false,
  });
  table.seats = Math.min(table.seats, mostSeats(table));
  const plan = $state({
    name: old?.name ?? "",
    description: old?.description ?? "",
    rounds: old?.rounds ?? 4,
    break_seconds: old?.break_seconds ?? 30,
    season: old ? old.season : forSeason,
    rated: old?.rated ?? false,
    allow_bots: old?.allow_bots ?? false,
  });
  const firstStart = localInput(old?.starts_at ? new Date(old.starts_at) : tomorrowEvening());
  const when = $state({ set: Boolean(old ? old.starts_at : forSeason), start: firstStart, weekly: !!old?.weekly_zone });

  const ownSeasons = $derived(seasons.value?.seasons.filter(({ own }) => own) ?? []);
  const mayChooseSeason = $derived(ownSeasons.length > 0 && (!old || old.organiser === identity.session?.id));

  onMount(() => void identity.refresh()); // for their role

  function tomorrowEvening(): Date {
    const now = new Date();
    return new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1, USUAL_HOUR);
  }

  const duration = (seconds: number) =>
    seconds < 60 ? rooms("clock.seconds", { seconds }) : t("new.minutes", { minutes: seconds / 60 });

  /** A time that was not touched keeps its seconds and its zone, whoever edits the rest from wherever. */
  function schedule(): Pick<NewTournament, "starts_at" | "weekly_zone"> {
    if (!when.set) return { starts_at: null, weekly_zone: null };
    if (Number.isNaN(Date.parse(when.start))) throw new ApiError({ code: "bad_start_time", message: "" });
    const kept = when.start === firstStart ? old : undefined;
    return {
      starts_at: kept?.starts_at ?? new Date(when.start).toISOString(),
      weekly_zone: when.weekly ? (kept?.weekly_zone ?? zone) : null,
    };
  }

  async function send() {
    const { preset, options, seats, turn_seconds } = table;
    const body = { ...plan, ...schedule(), preset, options, seats, turn_seconds, private: table.private };
    if (old) {
      // A name that is hidden stays so, unless a new one is typed.
      const name = plan.name === old.name ? undefined : plan.name;
      await identity.request(`/tournaments/${old.code}`, { method: "PATCH", body: { ...body, name } });
      return returnTo(`/t/${old.code}`);
    }
    await identity.ensure();
    const { code } = await identity.request<RoomCode>("/tournaments", { body: { ...body, request_id } });
    navigate(`/t/${code}`, { replace: true });
  }
</script>

<Screen title={t(old ? "edit" : "new")} wide>
  <div class="panel columns">
    <div class="stack">
      <label class="field">
        <span>{t("new.name")}</span>
        <input bind:value={plan.name} placeholder={t("new.example")} maxlength={LONGEST_TOURNAMENT_NAME} />
      </label>
      <label class="field">
        <span>{t("new.description")}</span>
        <textarea bind:value={plan.description} rows="2" maxlength={LONGEST_DESCRIPTION}></textarea>
      </label>
    </div>
    <div class="stack">
      <Choices
        label={t("new.start")}
        values={[false, true]}
        bind:value={when.set}
        name={(set) => t(set ? "new.start.set" : "new.start.byHand")}
        note={when.set ? t("new.start.note") : undefined}
      />
      {#if when.set}
        <label class="field">
          <span>{t("new.start.time", { zone })}</span>
          <input type="datetime-local" bind:value={when.start} min={localInput(new Date())} />
        </label>
        <div>
          <label class="switch">
            <span>{t("new.weekly")}</span><input type="checkbox" bind:checked={when.weekly} />
          </label>
          {#if when.weekly}<p class="small soft">{t("new.weekly.note", { count: MOST_EMPTY_EVENINGS })}</p>{/if}
        </div>
      {/if}
      {#if mayChooseSeason}
        <label class="field">
          <span>{t("new.season")}</span>
          <select bind:value={plan.season}>
            <option value={null}>{t("new.season.none")}</option>
            {#each ownSeasons as season (season.code)}<option value={season.code}>{titleOf(season)}</option>{/each}
          </select>
        </label>
      {/if}
    </div>
  </div>
  <TableForm choice={table}>
    <Stepper label={t("new.seats")} bind:value={table.seats} min={2} max={mostSeats(table)} note={seatsNote(table)} />
    <Stepper label={t("new.rounds")} bind:value={plan.rounds} min={1} max={MOST_ROUNDS} note={t("new.rounds.note")} />
    <Choices
      label={rooms("clock")}
      values={CLOCKS}
      bind:value={table.turn_seconds}
      name={(seconds) => rooms("clock.seconds", { seconds: seconds ?? 0 })}
    />
    <Choices label={t("new.break")} values={BREAKS} bind:value={plan.break_seconds} name={duration} />
    <Choices
      label={rooms("access")}
      values={[true, false]}
      bind:value={table.private}
      name={(isPrivate) => rooms(isPrivate ? "private" : "public")}
      note={table.private ? rooms("private.note") : t("new.public")}
    />
    <label class="switch"><span>{t("allowBots")}</span><input type="checkbox" bind:checked={plan.allow_bots} /></label>
    {#if identity.isStaff}
      <label class="switch"><span>{t("new.rated")}</span><input type="checkbox" bind:checked={plan.rated} /></label>
    {/if}
  </TableForm>
  {#snippet footer()}
    <Problem code={task.problem} />
    <button type="button" class="button primary large" onclick={() => task.run(send)}>
      {t(old ? "edit.action" : "new.action")}
    </button>
  {/snippet}
</Screen>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 340px), 1fr));
    gap: var(--space-3) var(--space-5);
  }

  textarea {
    resize: vertical;
  }
</style>
