"""A stored tournament as its page shows it."""

from collections.abc import Collection
from typing import NamedTuple

from msgspec import structs
from sqlalchemy import Connection

from durak.protocol import tournaments as p
from durak.server.players import Player
from durak.server.tournaments import attendance, rounds, scoring, store, times
from durak.server.tournaments.scoring import POINT
from durak.table import wire_settings


class Reading(NamedTuple):
    """All that a page is made from. While it stays equal, nothing needs to be sent."""

    stored: store.Stored
    co_organisers: list[p.Organiser]
    present: frozenset[int] | None


class Access(NamedTuple):
    """All that makes one reader's page differ from another's."""

    inside: bool  # they may have the rooms' codes
    can_run: bool
    removed: bool


def read(connection: Connection, code: str, servers: Collection[str], now: float) -> Reading:
    stored = store.load(connection, code)
    row = stored.row
    # Any earlier, the page would tell strangers all week long who is online.
    shown = row.starts_at and (row.round or row.starts_at <= now + p.CHECK_IN_SECONDS) and row.phase != "finished"
    present = attendance.seen_to_be_present(connection, code, servers, now) if shown else None
    return Reading(stored, store.co_organisers_of(connection, code), present)


class Snapshot:
    """All that anyone may be told, worked out once for every reader."""

    def __init__(self, reading: Reading) -> None:
        self.reading, (row, entrants, tables) = reading, reading.stored
        players = {entrant.number: entrant.player for entrant in entrants}
        latest = [table for table in tables if table.table.round == row.round]
        self._tables = [
            p.TournamentTable(number, room, [player for _, entrant in table.people() if (player := players[entrant])])
            for number, room, _, table in latest
        ]
        self._playing = {number for number, _, _, table in latest if table.finishes is None}
        self._rooms = {who: each.room for each in self._tables if each.table in self._playing for who in each.players}
        self._by_room = {stored.room: stored.table for stored in tables}
        self._entrants = {entrant.player: entrant for entrant in entrants if entrant.player}
        self._organisers = {row.organiser, *(each.id for each in reading.co_organisers)}
        standings = _standings(reading)
        self._standings = {standing.player: standing for standing in standings if standing.player}
        self._placed = sum(
            each.place is not None or (each.player in self._rooms and not each.removed) for each in standings
        )
        name, description = store.texts_of(row)
        self._page = p.Tournament(
            code=row.code,
            name=name,
            description=description,
            organiser=row.organiser,
            organiser_name=row.organiser_name or "",
            co_organisers=reading.co_organisers,
            settings=wire_settings(store.settings_of(row)),
            rated=row.rated,
            allow_bots=row.allow_bots,
            break_seconds=row.break_seconds,
            starts_at=times.iso(row.starts_at),
            weekly_zone=row.weekly_zone,
            followed_by=row.followed_by,
            season=row.season,
            season_name="" if row.season_hidden else row.season_name or "",
            status=store.status_of(row.phase),
            round=row.round,
            rounds=row.rounds,
            break_ms=None,
            next_round_ms=None,
            can_add_round=False,
            can_run=False,
            removed=False,
            standings=standings,
            games=list(map(game_of, latest)),
            tables=self._tables,
        )

    def names(self, player: str) -> bool:
        return player in self._entrants or player in self._organisers

    def access(self, player: Player | None) -> Access:
        entrant = self._entrants.get(player.id) if player else None
        can_run = player is not None and (player.is_staff or player.id in self._organisers)
        removed = entrant is not None and entrant.removed
        return Access(can_run or (entrant is not None and not removed), can_run, removed)

    def tournament(self, access: Access, now: float) -> p.Tournament:
        row, next_round_ms = self.reading.stored.row, self._next_round_ms(now)
        page = structs.replace(
            self._page,
            break_ms=max(0, next_round_ms or 0) if row.phase == "break" else None,
            next_round_ms=next_round_ms,
            can_add_round=rounds.can_add_round(row, now),
            can_run=access.can_run,
            removed=access.removed,
            tables=self._tables if access.inside else [],
        )
        if not (access.inside or row.private or row.season_listed):
            page.season, page.season_name = None, ""
        return page

    def call(self, player: Player | None) -> p.TableCall:
        entrant = self._entrants.get(player.id) if player else None
        room = self._rooms.get(player.id) if player else None
        to_be_seated = entrant is not None and entrant.active and self._page.status != "finished"
        return p.TableCall(to_be_seated or room is not None, self._page.round, room)

    def table_news(self, room: str, player: Player | None, now: float) -> p.TableNews:
        table, own = self._by_room.get(room), self._standings.get(player.id) if player else None
        seat = table.seats.index(own.entrant) if table and own and own.entrant in table.seats else None
        return p.TableNews(
            counts=table is not None,
            removed=self.access(player).removed,
            worth=table.points(seat) / POINT if table and table.finishes and seat is not None else None,
            points=own.points if own else None,
            place=own.place if own else None,
            placed=self._placed,
            status=self._page.status,
            round=self._page.round,
            rounds=self._page.rounds,
            playing=len(self._playing),
            next_round_ms=self._next_round_ms(now),
        )

    def _next_round_ms(self, now: float) -> int | None:
        return None if (due := times.due(self.reading.stored.row)) is None else round(1000 * (due - now))


def snapshot(connection: Connection, code: str, servers: Collection[str], now: float) -> Snapshot:
    return Snapshot(read(connection, code, servers, now))


def game_of(stored: store.StoredTable) -> p.TournamentGame:
    table = stored.table
    finishes = list(enumerate(table.finishes or []))
    return p.TournamentGame(
        table=stored.number,
        entrants=list(table.seats),
        teams=table.teams,
        points=[table.points(seat) / POINT for seat, _ in finishes] or None,
        left=[seat for seat, finish in finishes if finish.left and not finish.no_show],
        no_shows=[seat for seat, finish in finishes if finish.no_show],
        game=stored.game,
    )


def _standings(reading: Reading) -> list[p.TournamentStanding]:
    row, finished = reading.stored.row, reading.stored.row.phase == "finished"
    entrants = {entrant.number: entrant for entrant in reading.stored.entrants if entrant.shown}
    scores = scoring.standings(entrants, [each.table for each in reading.stored.tables])
    if finished:  # it keeps the order that it ended with, by whatever rule
        scores = [
            score._replace(place=entrants[score.entrant].place, tiebreak=entrants[score.entrant].tiebreak or 0.0)
            for score in scores
        ]
        scores.sort(key=lambda score: (score.place or 0, score.entrant))
    return [
        p.TournamentStanding(
            entrant=number,
            player=entrants[number].player,
            name=entrants[number].name,
            face=entrants[number].face,
            place=place,
            points=points / POINT,
            tiebreak=tiebreak / POINT,
            rounds=[earned[each] / POINT if each in earned else None for each in range(1, row.round + 1)],
            withdrawn=not entrants[number].active,
            removed=entrants[number].removed,
            present=None if reading.present is None else entrants[number].active and number in reading.present,
            durak=finished and entrants[number].durak and (place or 0) > 1,
        )
        for number, place, points, tiebreak, earned in scoring.without(
            scores, {number for number, entrant in entrants.items() if entrant.removed}
        )
    ]
