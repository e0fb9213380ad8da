<!-- @component The seats around a table, clockwise from the bottom, so that partners are seen to sit opposite. -->
<script lang="ts">
  import { hasTeams } from "../../game/options";
  import { leaving, rooms as t } from "../../locales";
  import { levelName, nameOf } from "../../locales/names";
  import type { RoomState, SeatState } from "../../protocol";
  import Avatar from "../../ui/Avatar.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Name from "../../ui/Name.svelte";

  let { room, actionFor }: { room: RoomState; actionFor: (seat: number) => (() => void) | undefined } = $props();

  const count = $derived(room.seats.length);
  const teams = $derived(hasTeams(room.rules, count));
  const seated = $derived(room.seats.filter(Boolean).length);

  // Two players face each other across the long side, where there is room for their names.
  const angle = (index: number) => (2 * Math.PI * index) / count + (count === 2 ? Math.PI / 2 : 0);

  function notes(seat: SeatState | null, index: number): string[] {
    const all = [
      index === room.seat && t("seat.you"),
      seat?.bot && levelName(seat.bot),
      seat?.away && t("seat.away"),
      seat?.ready && leaving("ready.mark"),
      seat && room.games > 0 && t("seat.duraks", { count: seat.duraks }),
      seat && room.games > 0 && room.settings.stake && t("seat.chips", { count: seat.chips }),
    ];
    return all.filter((note) => typeof note === "string");
  }
</script>

{#snippet occupant(seat: SeatState | null, index: number)}
  <span class="visually-hidden">{t("seat", { number: index + 1 })}:</span>
  <span class={["face", { vacant: !seat, away: seat?.away }]} data-team={teams ? index % 2 : undefined}>
    {#if seat}<Avatar name={seat.name} bot={seat.bot !== null} face={seat.face} />{:else}<Icon name="plus" />{/if}
    {#if index === room.host}<span class="mark host"><Icon name="host" size={12} /></span>{/if}
    {#if index === room.seat && actionFor(index)}<span class="mark edit"><Icon name="edit" size={11} /></span>{/if}
    {#if teams}<span class="mark team" aria-hidden="true">{(index % 2) + 1}</span>{/if}
  </span>
  <span class="plate">
    <span class={["name", seat?.bot && count > 6 ? "visually-hidden" : "truncate"]}>
      <Name name={seat ? nameOf(seat) : t("seat.free")} player={seat?.player} />
    </span>
    {#if notes(seat, index).length}<span class="note truncate">{notes(seat, index).join(" · ")}</span>{/if}
  </span>
  {#if index === room.host}<span class="visually-hidden">{t("seat.host")}</span>{/if}
  {#if teams}<span class="visually-hidden">{t("seat.team", { number: (index % 2) + 1 })}</span>{/if}
{/snippet}

<div class={["ring", { pair: count === 2, busy: count > 4, crowded: count > 6 }]}>
  <div class="table">
    <p role="status"><strong>{t("seats.taken", { seated, count })}</strong></p>
    {#if teams}<p class="soft">{t("seats.versus", { count: count / 2 })}</p>{/if}
    {#if room.watchers}<p class="soft">{t("watchers", { count: room.watchers })}</p>{/if}
  </div>
  <ul aria-label={t("seats")}>
    {#each room.seats as seat, index (index)}
      {const action = $derived(actionFor(index))}
      <li style:--x={-Math.sin(angle(index)).toFixed(3)} style:--y={Math.cos(angle(index)).toFixed(3)}>
        {#if action}
          <button type="button" class="seat" onclick={action}>{@render occupant(seat, index)}</button>
        {:else}
          <div class="seat">{@render occupant(seat, index)}</div>
        {/if}
      </li>
    {/each}
  </ul>
</div>

<style>
  .ring {
    --avatar-size: 48px;
    --seat-width: 104px;
    --seat-height: 84px;

    position: relative;
    height: clamp(260px, 36dvh, 340px);
  }

  .pair {
    height: clamp(140px, 24dvh, 240px);
  }

  .busy {
    min-height: 310px;
  }

  .crowded {
    --avatar-size: 40px;
    --seat-width: 72px;
    --seat-height: 76px;

    height: 400px;
  }

  @media (min-width: 760px) and (max-height: 480px) {
    .crowded {
      height: 290px;
      min-height: 0;
    }
  }

  @media (min-width: 960px) and (min-height: 700px) {
    .ring {
      --avatar-size: 60px;
      --seat-width: 120px;
      --seat-height: 96px;

      height: 440px;
      margin-top: var(--space-5);
    }

    .pair {
      height: 260px;
      margin-top: 96px;
    }

    .crowded {
      --avatar-size: 52px;
      --seat-width: 96px;

      height: 500px;
    }
  }

  .table {
    position: absolute;
    inset: calc(var(--avatar-size) / 2) calc(var(--seat-width) / 2) calc(var(--seat-height) - var(--avatar-size) / 2);
    display: grid;
    place-content: center;
    border: 9px solid var(--wood-lit);
    border-radius: 50%;
    background: var(--felt-deep);
    box-shadow:
      inset 0 0 0 1px var(--brass-deep),
      inset 0 4px 18px rgb(0 0 0 / 45%),
      var(--shadow);
    font-size: var(--text-s);
    text-align: center;
  }

  .pair .table {
    inset-block: var(--space-1);
    border-radius: var(--radius-round);
  }

  strong {
    color: var(--text-accent);
    font: 700 var(--text-l) var(--font-display);
  }

  ul {
    padding: 0;
    list-style: none;
  }

  li {
    position: absolute;
    top: calc((100% - var(--seat-height)) * (1 + var(--y)) / 2);
    left: calc((100% - var(--seat-width)) * (1 + var(--x)) / 2);
    width: var(--seat-width);
  }

  .seat {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 3px;
    width: 100%;
    padding: 0;
    border: 0;
    border-radius: var(--radius);
    background: none;
  }

  .face {
    position: relative;
    display: grid;
    place-items: center;
    width: var(--avatar-size);
    height: var(--avatar-size);
    border-radius: 50%;
    background: var(--wood);
    box-shadow:
      0 0 0 3px var(--team, var(--wood-deep)),
      var(--shadow);
  }

  [data-team="0"] {
    --team: var(--brass);
  }

  [data-team="1"] {
    --team: var(--defend);
  }

  .vacant {
    border: 2px dashed var(--line-strong);
    color: var(--text-soft);
  }

  .away > :global(.avatar) {
    filter: grayscale(1);
  }

  .mark {
    position: absolute;
    display: grid;
    place-items: center;
    width: 20px;
    height: 20px;
    border-radius: 50%;
    background: var(--paper);
    color: var(--ink);
    font: 600 var(--text-xs) / 1 var(--font);
  }

  .host {
    inset: -5px auto auto -8px;
    background: var(--brass);
  }

  .edit {
    inset: -5px -8px auto auto;
  }

  .team {
    inset: auto -10px 0 auto;
    background: var(--team);
  }

  .plate {
    position: relative;
    display: flex;
    flex-direction: column;
    max-width: 100%;
    padding: 1px 6px;
    border-radius: var(--radius-s);
    background: var(--wood-deep);
    font-size: 0.8125rem;
    line-height: 1.2;
    text-align: center;
  }

  .crowded .plate {
    padding-inline: var(--space-1);
    font-size: var(--text-xs);
  }

  .name {
    font-weight: 500;
  }

  .note {
    color: var(--text-accent);
    font-size: var(--text-xs);
  }
</style>
