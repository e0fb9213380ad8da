<!-- @component The players of a tournament or a season, best first. Before the first round it is only a list of names. -->
<script lang="ts">
  import { tournaments as t } from "../../locales";
  import type { TournamentGame, TournamentStanding } from "../../protocol";
  import Avatar from "../../ui/Avatar.svelte";
  import StaffMark from "../../ui/StaffMark.svelte";
  import { pointsText } from "./text";

  type Row = Pick<TournamentStanding, "player" | "name" | "place" | "points"> & Partial<TournamentStanding>;

  interface Props {
    standings: Row[];
    games?: TournamentGame[];
    /** False before the first round. */
    scored: boolean;
    /** A last column, in place of the tie-break. */
    last?: { heading: string; text: (index: number) => string };
    me?: string;
    /** The reader's own row is shown even if it lies beyond this. */
    most?: number;
  }

  let { standings, games = [], scored, last, me, most = Infinity }: Props = $props();

  const id = $props.id();
  const playing = $derived(new Set(games.flatMap((game) => (game.points ? [] : game.entrants))));
  const shown = $derived([...standings.entries()].filter(([index, { player }]) => index < most || player === me));
</script>

<h2 {id}>{scored ? t("standings") : t("entrants", { count: standings.length })}</h2>
{#if standings.length === 0}
  <p class="soft">{t("standings.none")}</p>
{:else}
  <table aria-labelledby={id}>
    {#if scored}
      <thead>
        <tr>
          <th scope="col"><span class="visually-hidden">{t("column.place")}</span></th>
          <th scope="col"><span class="visually-hidden">{t("column.name")}</span></th>
          <th scope="col">{t("column.points")}</th>
          <th scope="col">{last?.heading ?? t("column.tiebreak")}</th>
        </tr>
      </thead>
    {/if}
    <tbody>
      {#each shown as [index, standing] (standing.entrant ?? index)}
        <tr class={{ own: standing.player === me }}>
          {#if scored}<td class="place">{standing.place ?? "–"}</td>{/if}
          <th scope="row">
            <span class="who">
              <Avatar name={standing.name} face={standing.face} />
              <span class="name">
                <StaffMark player={standing.player} /><bdi>{standing.name}</bdi>
                {#if standing.player === me}<span class="badge accent">{t("you")}</span>{/if}
                {#if standing.durak}
                  <span class="badge durak">{t("durak")}</span>
                {:else if standing.removed}
                  <span class="badge">{t("removed")}</span>
                {:else if playing.has(standing.entrant ?? 0)}
                  <span class="badge playing">{t("playing")}</span>
                {:else if standing.withdrawn}
                  <span class="badge">{t("withdrawn")}</span>
                {:else if standing.present === true}
                  <span class="badge playing">{t("here")}</span>
                {:else if standing.present === false}
                  <span class="badge">{t("here.not")}</span>
                {/if}
              </span>
            </span>
          </th>
          {#if scored}
            <td class="points">{pointsText(standing.points)}</td>
            <td class="soft">{last?.text(index) ?? pointsText(standing.tiebreak ?? 0)}</td>
          {/if}
        </tr>
      {/each}
    </tbody>
  </table>
{/if}

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }

  th,
  td {
    padding: 0.3em;
    font-weight: 400;
    text-align: end;
    white-space: nowrap;
  }

  thead th {
    color: var(--text-soft);
    font-size: 0.75em;
  }

  tbody th {
    width: 100%;
    text-align: start;
    white-space: normal;
  }

  tbody tr {
    border-top: 1px solid var(--line);
  }

  .own {
    background: var(--surface-raised);
  }

  .who {
    display: flex;
    align-items: center;
    gap: 0.5em;
  }

  .who :global(.avatar) {
    --avatar-size: var(--standings-avatar, 28px);
  }

  /* A long name needs the room. */
  @media (max-width: 359px) {
    .who :global(.avatar) {
      display: none;
    }
  }

  .name {
    line-height: 1.25;
    overflow-wrap: anywhere;
  }

  .place,
  .points {
    font: 700 1.1em var(--font-display);
  }

  .points {
    color: var(--text-accent);
  }

  .badge {
    font-size: 0.75em;
  }

  .durak {
    background: var(--cherry);
  }

  .playing {
    background: var(--felt);
  }
</style>
