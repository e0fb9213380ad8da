<!-- @component For Home: a few of those who are online and can be challenged. Seekers are shown as such instead. -->
<script lang="ts">
  import { people as t } from "../../locales";
  import { lobby } from "../lobby/lobby.svelte";
  import PeopleList from "./PeopleList.svelte";

  const SHOWN = 3;

  const seeks = (id: string) => lobby.seekers.some(({ player }) => player === id);
  const people = $derived(lobby.people?.people.filter(({ id, online }) => online && !seeks(id)) ?? []);
</script>

{#if people.length && !lobby.state?.busy}
  <section class="panel" aria-label={t("heading.member")}><PeopleList people={people.slice(0, SHOWN)} /></section>
{/if}

<style>
  section {
    padding: 0 var(--space-3);
    border-radius: 16px;
  }
</style>
