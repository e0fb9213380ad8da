<script lang="ts">
  import Problem from "../../app/Problem.svelte";
  import Screen from "../../app/Screen.svelte";
  import { Task } from "../../app/task.svelte";
  import { people as t } from "../../locales";
  import { lobby } from "../lobby/lobby.svelte";
  import { identity } from "../players/identity.svelte";
  import PeopleList from "./PeopleList.svelte";

  const RELATIONS = ["asking", "friend", "member", "asked", "opponent", "blocked"] as const;

  const task = new Task();
  const { people } = $derived(lobby);

  $effect(() => lobby.followPeople());

  async function showOnline(input: HTMLInputElement) {
    await task.run(() => lobby.send({ type: "show_online", on: input.checked }));
    if (task.problem) input.checked = people?.show_online ?? true;
  }
</script>

<Screen title={t("title")}>
  <Problem code={task.problem ?? lobby.problem} />
  {#each RELATIONS as relation (relation)}
    {const those = $derived(people?.people.filter((person) => person.relation === relation) ?? [])}
    {#if those.length}
      <section class="panel">
        <h2>{t(`heading.${relation}`)}</h2>
        <PeopleList people={those} />
      </section>
    {/if}
  {/each}
  {#if people?.people.length === 0 || !identity.session}<p class="panel">{t("nobody")}</p>{/if}
  {#if people}
    <div class="panel">
      <label class="switch">
        <span>{t("showOnline")}</span>
        <input type="checkbox" checked={people.show_online} onchange={(event) => showOnline(event.currentTarget)} />
      </label>
      <p class="small soft">{t("showOnline.note")}</p>
    </div>
  {/if}
</Screen>
