<!-- @component A few of the people whom the player knows: requests first, and then whoever is online. -->
<script lang="ts">
  import { people as t } from "../../locales";
  import type { Person } from "../../protocol";
  import { lobby } from "../lobby/lobby.svelte";
  import PeopleList from "./PeopleList.svelte";

  const SHOWN = 6;
  const id = $props.id();

  const rank = ({ relation, online }: Person) => (relation === "asking" ? 0 : online ? 1 : 2);
  const known = $derived((lobby.people?.people ?? []).filter(({ relation }) => relation !== "blocked"));
</script>

<section class="panel" aria-labelledby={id}>
  <header>
    <h2 {id}>{t("title")}</h2>
    <a class="button quiet small" href="/people">{t("all")}</a>
  </header>
  <PeopleList people={[...known].sort((a, b) => rank(a) - rank(b)).slice(0, SHOWN)} />
</section>

<style>
  section {
    padding-block: var(--space-1) var(--space-2);
  }

  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }

  h2 {
    font-size: 1.125rem;
  }

  a {
    margin-inline-end: calc(-1 * var(--space-3));
    color: var(--brass);
  }
</style>
