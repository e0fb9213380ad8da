<!-- @component Names the entrants and friends who may run the tournament too. -->
<script lang="ts">
  import Problem from "../../app/Problem.svelte";
  import { Task } from "../../app/task.svelte";
  import { tournaments as t } from "../../locales";
  import type { Tournament } from "../../protocol";
  import Dialog from "../../ui/Dialog.svelte";
  import Name from "../../ui/Name.svelte";
  import { lobby } from "../lobby/lobby.svelte";
  import { act } from "./api";

  let { tournament, onclose }: { tournament: Tournament; onclose: () => void } = $props();

  const task = new Task();
  let chosen = $state("");

  $effect(() => lobby.followPeople());

  const { organiser, co_organisers, standings } = $derived(tournament);
  const candidates = $derived.by(() => {
    const friends = lobby.people?.people.filter(({ relation }) => relation === "friend") ?? [];
    const entrants = standings.flatMap(({ player, name, removed }) =>
      player && !removed ? [{ id: player, name }] : [],
    );
    const taken = [organiser, ...co_organisers.map(({ id }) => id)];
    return [...new Map([...friends, ...entrants].map(({ id, name }) => [id, name]))]
      .filter(([id]) => !taken.includes(id))
      .sort(([, one], [, other]) => one.localeCompare(other));
  });

  const set = (player: string, on: boolean) =>
    task.run(() => act(tournament, "organisers", { player, on }).then(() => (chosen = "")));
</script>

<Dialog title={t("organisers")} {onclose}>
  <div class="stack">
    <p>{t("organisers.text")}</p>
    {#if co_organisers.length > 0}
      <ul class="list">
        {#each co_organisers as { id, name } (id)}
          <li>
            <Name {name} />
            <button
              type="button"
              class="button"
              aria-label="{t('organisers.drop')}: {name}"
              onclick={() => set(id, false)}
            >
              {t("organisers.drop")}
            </button>
          </li>
        {/each}
      </ul>
    {/if}
    <label class="field">
      <span>{t("organisers.who")}</span>
      <select bind:value={chosen}>
        {#each candidates as [id, name] (id)}<option value={id}>{name}</option>{/each}
      </select>
    </label>
    <Problem code={task.problem} />
  </div>
  {#snippet footer()}
    <button type="button" class="button primary" aria-disabled={!chosen} onclick={() => chosen && set(chosen, true)}>
      {t("organisers.add")}
    </button>
  {/snippet}
</Dialog>

<style>
  li {
    justify-content: space-between;
  }

  li > .button {
    flex: none;
  }
</style>
