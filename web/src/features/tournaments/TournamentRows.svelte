<!-- @component Tournaments in a list, each with how it stands for the player whom the list is about. -->
<script lang="ts" generics="Item extends TournamentSummary">
  import type { Snippet } from "svelte";
  import { dateText } from "../../i18n/format";
  import { tournaments as t } from "../../locales";
  import type { TournamentSummary } from "../../protocol";
  import { startText, statusText, titleOf } from "./text";

  interface Props {
    tournaments: Item[];
    own: boolean;
    /** Without the number of entrants, so that a row stays low. */
    brief?: boolean;
    /** More lines for each row. */
    details?: Snippet<[Item]>;
  }

  let { tournaments, own, brief = false, details }: Props = $props();

  function badge({ status, place, placed, durak, entered, organises }: Item): string | null {
    if (place !== null) return durak ? t("durak") : t("list.place", { place, count: placed });
    if (entered && own && status !== "finished") return t("list.entered");
    return organises ? t("list.organiser") : null;
  }

  /** At the end, those who signed up and never came no longer count. */
  const people = ({ placed, entrants }: Item) => t("entrants", { count: placed || entrants });

  function when(tournament: Item): string {
    const { status, starts_at, created_at } = tournament;
    if (starts_at && status !== "playing") return startText(starts_at);
    return status === "finished" ? dateText(created_at) : statusText(tournament);
  }
</script>

<ul class="list">
  {#each tournaments as tournament (tournament.code)}
    <li>
      <a class="entry" href="/t/{tournament.code}">
        <span class="about">
          <bdi class="truncate">{titleOf(tournament)}</bdi>
          <span class="small soft">
            {when(tournament)}
            {#if !brief}<span class="count">· {people(tournament)}</span>{/if}
          </span>
          {@render details?.(tournament)}
        </span>
        {#if badge(tournament)}<span class={["badge", { first: tournament.place === 1 }]}>
            {badge(tournament)}
          </span>{/if}
      </a>
    </li>
  {/each}
</ul>

<style>
  a {
    padding-block: var(--space-1);
  }

  a:hover {
    color: var(--text-accent);
  }

  .count {
    white-space: nowrap;
  }

  .first {
    background: var(--brass);
    color: var(--ink);
  }
</style>
