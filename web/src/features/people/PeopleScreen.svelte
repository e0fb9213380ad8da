<script lang="ts">
  import Problem from "../../app/Problem.svelte";
  import Screen from "../../app/Screen.svelte";
  import { people as t } from "../../locales";
  import { lobby } from "../lobby/lobby.svelte";
  import { identity } from "../players/identity.svelte";
  import PeopleList from "./PeopleList.svelte";
  import ShowOnline from "./ShowOnline.svelte";

  const RELATIONS = ["asking", "friend", "member", "asked", "opponent", "blocked"] as const;

  const { people } = $derived(lobby);

  $effect(() => lobby.followPeople());
</script>

<Screen title={t("title")}>
  <Problem code={lobby.problem} />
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
  <ShowOnline />
</Screen>
