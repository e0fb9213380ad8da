<script lang="ts">
  import FormDialog from "../../app/FormDialog.svelte";
  import Problem from "../../app/Problem.svelte";
  import { Task } from "../../app/task.svelte";
  import { tournaments as t } from "../../locales";
  import type { Tournament } from "../../protocol";
  import Dialog from "../../ui/Dialog.svelte";
  import { identity } from "../players/identity.svelte";
  import { act } from "./api";
  import OrganisersDialog from "./OrganisersDialog.svelte";

  let { tournament }: { tournament: Tournament } = $props();

  const [adding, ending] = [new Task(), new Task()];
  let dialog = $state<"remove" | "organisers" | "end" | null>(null);
  let unwanted = $state("");

  const { code, status, round, rounds, break_ms } = $derived(tournament);
  const phase = $derived(status === "waiting" ? "waiting" : break_ms === null ? "round" : "break");
  const removable = $derived(
    tournament.standings
      .filter(({ player, removed }) => player && !removed && player !== tournament.organiser)
      .sort((one, other) => one.name.localeCompare(other.name)),
  );

  const close = () => (dialog = null);
  const addRound = () => act(tournament, "rounds", { round: rounds + 1 });
  const end = (now: boolean) => ending.run(() => act(tournament, "end", { now }).then(close));

  function askWhom() {
    unwanted = "";
    dialog = "remove";
  }
</script>

<section class="panel stack">
  <h2>{t("organiser")}</h2>
  <div class="buttons">
    {#if status === "waiting"}<a class="button" href="/t/{code}/edit">{t("edit")}</a>{/if}
    {#if tournament.can_add_round}
      <button type="button" class="button" onclick={() => adding.run(addRound)}>{t("addRound")}</button>
    {/if}
    {#if status !== "finished"}
      <button type="button" class="button" disabled={removable.length === 0} onclick={askWhom}>{t("remove")}</button>
      {#if !tournament.co_organisers.some(({ id }) => id === identity.session?.id)}
        <button type="button" class="button" onclick={() => (dialog = "organisers")}>{t("organisers")}</button>
      {/if}
      <button type="button" class="button" onclick={() => (dialog = "end")}>
        {t(phase === "waiting" ? "end.callOff" : "end")}
      </button>
    {/if}
  </div>
  <p class="small soft" role="status">{t("format", { rounds, seats: tournament.settings.seats })}</p>
  <Problem code={adding.problem} />
</section>

{#if dialog === "remove"}
  <FormDialog
    title={t("remove")}
    action={t("remove.action")}
    onsubmit={async () => unwanted !== "" && act(tournament, "remove", { player: unwanted })}
    onclose={close}
  >
    <label class="field">
      <span>{t("remove.who")}</span>
      <select bind:value={unwanted}>
        {#each removable as { entrant, player, name } (entrant)}<option value={player}>{name}</option>{/each}
      </select>
    </label>
    <p>{t("remove.text")}</p>
  </FormDialog>
{:else if dialog === "organisers"}
  <OrganisersDialog {tournament} onclose={close} />
{:else if dialog === "end" && status !== "finished"}
  <Dialog title={t("end.title")} onclose={close}>
    <div class="stack">
      <p>{t(`end.${phase}`, { round })}</p>
      {#if phase === "waiting" && tournament.weekly_zone}<p>{t("end.weekly")}</p>{/if}
      <Problem code={ending.problem} />
    </div>
    {#snippet footer()}
      {#if phase === "round"}
        <button type="button" class="button primary" onclick={() => end(false)}>{t("end.afterRound")}</button>
      {/if}
      <button type="button" class="button danger" onclick={() => end(phase === "round")}>
        {t(phase === "waiting" ? "end.callOff" : "end.now")}
      </button>
    {/snippet}
  </Dialog>
{/if}

<style>
  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }

  .buttons > * {
    flex: 1 1 auto;
  }
</style>
