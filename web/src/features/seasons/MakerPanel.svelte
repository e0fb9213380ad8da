<!-- @component For a running season's maker: its evenings, its name and its end. -->
<script lang="ts">
  import Confirm from "../../app/Confirm.svelte";
  import FormDialog from "../../app/FormDialog.svelte";
  import Problem from "../../app/Problem.svelte";
  import { Task } from "../../app/task.svelte";
  import { dateText } from "../../i18n/format";
  import { seasons as t, tournaments } from "../../locales";
  import type { Season, TournamentList, TournamentSummary } from "../../protocol";
  import { identity } from "../players/identity.svelte";
  import { startText, titleOf } from "../tournaments/text";
  import SeasonDialog from "./SeasonDialog.svelte";

  let { season, onchanged }: { season: Season; onchanged: (season: Season) => void } = $props();

  const task = new Task();
  let dialog = $state<"add" | "remove" | "edit" | "end" | null>(null);
  let offered = $state.raw<TournamentSummary[]>([]);
  let chosen = $state("");

  const path = $derived(`/seasons/${season.code}`);
  const close = () => (dialog = null);

  function ask(question: "add" | "remove", among: TournamentSummary[]) {
    [dialog, offered, chosen] = [question, among, ""];
  }

  async function askWhichToAdd() {
    const lists = ["", "?finished=true"].map((query) => identity.request<TournamentList>(`/tournaments${query}`));
    const own = (await Promise.all(lists)).flatMap(({ tournaments }) =>
      tournaments.filter((each) => each.is_organiser),
    );
    ask(
      "add",
      own.filter(({ code }) => !season.tournaments.some((each) => each.code === code)),
    );
  }

  async function change() {
    if (!chosen) return false;
    const method = dialog === "add" ? "PUT" : "DELETE";
    onchanged(await identity.request<Season>(`${path}/tournaments/${chosen}`, { method }));
  }

  const end = async () => onchanged(await identity.request<Season>(`${path}/end`, { body: {} }));
  const when = ({ starts_at, created_at }: TournamentSummary) =>
    starts_at ? startText(starts_at) : dateText(created_at);
</script>

<section class="panel stack">
  <h2>{tournaments("organiser")}</h2>
  <div class="row">
    {#if season.maker === identity.session?.id}
      <a class={["button", { primary: season.tournaments.length === 0 }]} href="/new-tournament?season={season.code}">
        {t("announce")}
      </a>
      <button type="button" class="button" onclick={() => task.run(askWhichToAdd)}>{t("add")}</button>
    {/if}
    {#if season.tournaments.length > 0}
      <button type="button" class="button" onclick={() => ask("remove", season.tournaments)}>{t("remove")}</button>
    {/if}
    <button type="button" class="button" onclick={() => (dialog = "edit")}>{t("edit")}</button>
    <button type="button" class="button" onclick={() => (dialog = "end")}>{t("end")}</button>
  </div>
  <Problem code={task.problem} />
</section>

{#if dialog === "add" || dialog === "remove"}
  <FormDialog title={t(dialog)} action={t(`${dialog}.action`)} onsubmit={change} onclose={close}>
    {#if offered.length > 0}
      <label class="field">
        <span>{t("evening")}</span>
        <select bind:value={chosen}>
          {#each offered as each (each.code)}<option value={each.code}>{titleOf(each)} · {when(each)}</option>{/each}
        </select>
      </label>
      <p>{t(`${dialog}.text`)}</p>
    {:else}
      <p>{t("add.none")}</p>
    {/if}
  </FormDialog>
{:else if dialog === "edit"}
  <SeasonDialog {season} {onchanged} onclose={close} />
{:else if dialog === "end"}
  <Confirm title={t("end.title")} text={t("end.text")} yes={t("end")} onconfirm={end} onclose={close} />
{/if}

<style>
  .row > * {
    flex: 1 1 auto;
  }
</style>
