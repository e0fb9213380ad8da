<!-- @component Everyone at the table with the room's tally, and after a game with their places. -->
<script lang="ts">
  import { levelName, nameOf } from "../../../locales/names";
  import { t } from "../../../locales/result";
  import { t as tableText } from "../../../locales/table";
  import type { GameResult, RoomState } from "../../../protocol";
  import Emote from "../../../table/seats/Emote.svelte";
  import type { SeatEmotes } from "../../../table/seats/emotes";
  import Avatar from "../../../ui/Avatar.svelte";

  let { room, result, emotes }: { room: RoomState; result?: GameResult; emotes?: SeatEmotes } = $props();

  const rows = $derived(
    room.seats
      .flatMap((player, seat) => (player ? [{ player, seat, place: result?.places[seat] ?? 0 }] : []))
      .sort((a, b) => a.place - b.place),
  );
  const signed = (chips: number) => (chips > 0 ? `+${chips}` : String(chips).replace("-", "−"));
</script>

<table>
  <thead>
    <tr>
      {#if result}<th scope="col"><span class="visually-hidden">{t("standings.place")}</span></th>{/if}
      <th scope="col" class="player">{t("standings.games", { count: room.games })}</th>
      <th scope="col">{t("standings.duraks")}</th>
      {#if room.settings.stake}<th scope="col">{t("standings.chips")}</th>{/if}
    </tr>
  </thead>
  <tbody>
    {#each rows as { player, seat, place } (seat)}
      <tr class={{ mine: seat === room.seat }}>
        {#if result}<td class="place">{place}</td>{/if}
        <th scope="row" class="player">
          <div>
            <Avatar name={nameOf(player)} bot={Boolean(player.bot)} size={28} />
            <bdi class="truncate">{nameOf(player)}</bdi>
            {#if emotes?.[seat]}
              <span class="badge said"><Emote emote={emotes[seat]} size={24} /></span>
            {:else if result?.losers.includes(seat)}
              <span class="badge durak">{tableText("seat.durak")}</span>
            {:else if player.left}
              <span class="badge">{tableText("seat.left.short")}</span>
            {:else if player.bot && !result}
              <span class="badge">{levelName(player.bot)}</span>
            {/if}
          </div>
        </th>
        <td>{player.duraks}</td>
        {#if room.settings.stake}
          <td>
            {signed(player.chips)}
            {#if result?.chips?.[seat] && room.games > 1}<small>({signed(result.chips[seat])})</small>{/if}
          </td>
        {/if}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    font-size: var(--text-s);
    text-align: center;
  }

  th,
  td {
    padding: 6px;
    font-weight: inherit;
  }

  td {
    white-space: nowrap;
  }

  thead th {
    padding-block: 0 var(--space-1);
    color: var(--text-soft);
    font-size: var(--text-xs);
    line-height: 1.15;
    vertical-align: bottom;
  }

  tbody tr {
    border-top: 1px solid var(--line);
  }

  .mine {
    background: var(--surface-raised);
    font-weight: 600;
  }

  .player {
    width: 100%;
    max-width: 0;
    text-align: start;
  }

  .player div {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  .place {
    color: var(--text-accent);
    font-family: var(--font-display);
  }

  .said {
    background: var(--paper);
    color: var(--ink);
  }

  .durak {
    background: var(--cherry);
    color: var(--text);
  }

  small {
    color: var(--text-soft);
  }
</style>
