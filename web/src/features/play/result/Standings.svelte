<!-- @component Everyone at the table with the room's tally, and after a game with their places. -->
<script lang="ts">
  import { signed } from "../../../i18n/format";
  import { epaulettes as epaulettesText, result as t, table as tableText } from "../../../locales";
  import { levelName, nameOf } from "../../../locales/names";
  import type { GameResult, RoomState } from "../../../protocol";
  import Emote from "../../../table/seats/Emote.svelte";
  import type { SeatEmotes } from "../../../table/seats/emotes";
  import Avatar from "../../../ui/Avatar.svelte";
  import Icon from "../../../ui/Icon.svelte";
  import Name from "../../../ui/Name.svelte";

  let { room, result, emotes }: { room: RoomState; result?: GameResult; emotes?: SeatEmotes } = $props();

  const rows = $derived(
    room.seats
      .flatMap((player, seat) => (player ? [{ player, seat, place: result?.places[seat] ?? 0 }] : []))
      .sort((a, b) => a.place - b.place),
  );
  const anyEpaulettes = $derived(rows.some(({ player }) => player.epaulettes));
</script>

<table>
  <thead>
    <tr>
      {#if result}<th scope="col"><span class="visually-hidden">{t("standings.place")}</span></th>{/if}
      <th scope="col" class="player">{t("standings.games", { count: room.games })}</th>
      <th scope="col">{t("standings.duraks")}</th>
      {#if anyEpaulettes}<th scope="col">{epaulettesText("tally")}</th>{/if}
      {#if room.settings.stake}<th scope="col">{t("standings.chips")}</th>{/if}
    </tr>
  </thead>
  <tbody>
    {#each rows as { player, seat, place } (seat)}
      <tr class={{ mine: seat === room.seat }}>
        {#if result}<td class="place">{place}</td>{/if}
        <th scope="row" class="player">
          <div>
            <Avatar name={nameOf(player)} bot={Boolean(player.bot)} face={player.face} size={28} />
            <span class="who">
              <Name name={nameOf(player)} player={player.player} />
              {#if emotes?.[seat]}
                <span class="badge said"><Emote emote={emotes[seat]} size={24} /></span>
              {:else if result ? result.left?.includes(seat) && result.ending !== "resigned" : player.left}
                <span class={["badge", { durak: result?.losers.includes(seat) }]}>{tableText("seat.left.short")}</span>
              {:else if result?.losers.includes(seat)}
                <span class="badge durak">{tableText("seat.durak")}</span>
              {:else if player.bot && !result}
                <span class="badge">{levelName(player.bot)}</span>
              {/if}
            </span>
            {#if player.ready}
              <span class="mark ready" role="img" aria-label={t("standings.ready")}>
                <Icon name="check" size={16} />
              </span>
            {:else if player.away}
              <span class="mark soft" role="img" aria-label={tableText("seat.away")} title={tableText("seat.away")}>
                <Icon name="leave" size={16} />
              </span>
            {/if}
          </div>
        </th>
        <td>{player.duraks}</td>
        {#if anyEpaulettes}<td>{player.epaulettes ?? 0}</td>{/if}
        {#if room.settings.stake}
          <td>
            {signed(player.chips)}
            {#if result?.chips?.[seat] && room.games > 1}<small>({signed(result.chips[seat])})</small>{/if}
          </td>
        {/if}
      </tr>
    {/each}
    {#each room.former ?? [] as former (former.player)}
      <tr class="soft">
        {#if result}<td></td>{/if}
        <th scope="row" class="player">
          <div>
            <bdi class="truncate">{former.player ? nameOf({ ...former, bot: null }) : t("standings.bots")}</bdi>
          </div>
        </th>
        <td>{former.duraks}</td>
        {#if anyEpaulettes}<td></td>{/if}
        {#if room.settings.stake}<td>{signed(former.chips)}</td>{/if}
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

  /* The badge goes under a name that it would otherwise cut short. */
  .who {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 var(--space-2);
    min-width: 0;
  }

  .place {
    color: var(--text-accent);
    font-family: var(--font-display);
  }

  .mark {
    display: flex;
    flex: none;
  }

  .ready {
    color: var(--text-accent);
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
