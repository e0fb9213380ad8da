<script lang="ts">
  import Problem from "../../app/Problem.svelte";
  import { navigate } from "../../app/router.svelte";
  import Screen from "../../app/Screen.svelte";
  import { Task } from "../../app/task.svelte";
  import { rooms, tournaments as t } from "../../locales";
  import { LONGEST_TOURNAMENT_NAME, MOST_ROUNDS, type NewTournament, type RoomCode } from "../../protocol";
  import Choices from "../../ui/Choices.svelte";
  import Stepper from "../../ui/Stepper.svelte";
  import { identity } from "../players/identity.svelte";
  import { choices, mostSeats, type Choice } from "../setup/choices";
  import TableForm from "../setup/TableForm.svelte";
  import { seatsNote } from "../setup/text";

  const CLOCKS = [15, 30, 60, 120];
  const BREAKS = [30, 60, 120, 300];

  const task = new Task();
  const table: Choice = $state({ ...$state.snapshot(choices.table), private: true, stake: false });
  const plan = $state({ name: "", rounds: 4, turn_seconds: 60, break_seconds: 30 });
  table.seats = Math.min(3, mostSeats(table));

  const duration = (seconds: number) =>
    seconds < 60 ? rooms("clock.seconds", { seconds }) : t("new.minutes", { minutes: seconds / 60 });

  async function create() {
    const { preset, options, seats } = table;
    const body: NewTournament = { ...plan, preset, options, seats, private: table.private };
    await identity.ensure();
    const { code } = await identity.request<RoomCode>("/tournaments", { body });
    navigate(`/t/${code}`, { replace: true });
  }
</script>

<Screen title={t("new")} wide>
  <label class="panel field">
    <span>{t("new.name")}</span>
    <input bind:value={plan.name} placeholder={t("new.example")} maxlength={LONGEST_TOURNAMENT_NAME} />
  </label>
  <TableForm choice={table}>
    <Stepper label={t("new.seats")} bind:value={table.seats} min={2} max={mostSeats(table)} note={seatsNote(table)} />
    <Stepper label={t("new.rounds")} bind:value={plan.rounds} min={1} max={MOST_ROUNDS} note={t("new.rounds.note")} />
    <Choices
      label={rooms("clock")}
      values={CLOCKS}
      bind:value={plan.turn_seconds}
      name={(seconds) => rooms("clock.seconds", { seconds })}
    />
    <Choices label={t("new.break")} values={BREAKS} bind:value={plan.break_seconds} name={duration} />
    <Choices
      label={rooms("access")}
      values={[true, false]}
      bind:value={table.private}
      name={(isPrivate) => rooms(isPrivate ? "private" : "public")}
      note={table.private ? rooms("private.note") : t("new.public")}
    />
  </TableForm>
  {#snippet footer()}
    <Problem code={task.problem} />
    <button type="button" class="button primary large" onclick={() => task.run(create)}>{t("new.action")}</button>
  {/snippet}
</Screen>

<style>
  label.panel {
    padding: var(--space-4);
    border: 1px solid var(--line);
  }
</style>
