"""Opening a round: who can be seated, and their rooms. Any server may try it at any time."""

from collections.abc import Collection, Sequence
from random import SystemRandom
from typing import Any, NamedTuple

from msgspec import json, structs
from sqlalchemy import Connection, Row

from durak.protocol.tournaments import FEWEST_ENTRANTS
from durak.server import notifications
from durak.server.db.schema.tournaments import entrants, tournament_tables
from durak.server.events import Events, TournamentStarted
from durak.server.players import blocks_by_player
from durak.server.rooms import busy_tables, lock_seating, open_seated
from durak.server.tournaments import attendance, plans, rounds, store
from durak.server.tournaments.seating import Seats, seat_round
from durak.table import Bot, Seating, checked_rules

FILL_IN = Bot("casual")


class Lineup(NamedTuple):
    stored: store.Stored
    entered: dict[int, str]  # each player, by their number
    absent: set[int]
    ready: list[int]  # present, and in no other game with people
    blocks: list[tuple[int, int]]

    @property
    def fewest(self) -> int:
        return 2 if self.stored.row.round else FEWEST_ENTRANTS

    @property
    def is_deserted(self) -> bool:
        """Whether so many have left a tournament under way that there is nobody to wait for."""
        return self.stored.row.round > 0 and len(self.entered) < self.fewest


def lineup(connection: Connection, code: str, servers: Collection[str], now: float) -> Lineup:
    stored = store.load(connection, code)
    entered = _entered(stored.entrants)
    absent = entered.keys() - attendance.present(connection, code, servers, now) if stored.row.starts_at else set()
    busy = busy_tables(connection, list(entered.values()), now)
    ready = [number for number, player in entered.items() if number not in absent and player not in busy]
    numbers = {entered[number]: number for number in ready}
    blocks = [
        (numbers[player], numbers[other])
        for player, own in blocks_by_player(connection, list(numbers)).items()
        for other in own.blocked
        if other in numbers
    ]
    return Lineup(stored, entered, absent, ready, blocks)


def draw_tables(seen: Lineup) -> list[Seats]:
    """It takes a moment for a large field, so it is done outside the transaction, which moves at other tables share."""
    settings = store.settings_of(seen.stored.row)
    teams = checked_rules(settings).has_teams(settings.seats)
    earlier = [each.table for each in seen.stored.tables]
    return seat_round(seen.ready, settings.seats, teams, earlier, SystemRandom(), seen.blocks)


def open_round(
    connection: Connection, events: Events, seen: Lineup, tables: list[Seats], away_seconds: float, now: float
) -> bool:
    """Does nothing and returns False if the tournament or its entrants have changed since they were seen."""
    if (row := _unchanged(connection, seen)) is None:
        return False
    lock_seating(connection)
    if busy_tables(connection, [seen.entered[number] for number in seen.ready], now):
        return False
    settings = store.settings_of(row)
    orders = [
        Seating(
            purpose="tournament",
            settings=structs.replace(settings, seats=len(seats)),
            seats=[FILL_IN if entrant is None else seen.entered[entrant] for entrant in seats],
            arrive_seconds=away_seconds,
            tournament=row.code,
            rated=row.rated,
        )
        for seats in tables
    ]
    rules, rooms = checked_rules(settings), open_seated(connection, orders, now)
    rows = [
        {"number": number, "room": room, "seats": json.encode(seats).decode(), "teams": rules.has_teams(len(seats))}
        for number, (room, seats) in enumerate(zip(rooms, tables, strict=True), 1)
    ]
    connection.execute(tournament_tables.insert().values(tournament=row.code, round=row.round + 1), rows)
    seated = entrants.update().where(entrants.c.tournament == row.code, entrants.c.number.in_(seen.ready))
    connection.execute(seated.values(seated=True))
    if row.phase == "waiting":
        plans.repeat(connection, events, row, now, begins=True)
    store.update(connection, row.code, round=row.round + 1, phase="round", phase_at=now, delayed_until=None)
    _notify(connection, seen, now)
    if row.phase == "waiting":
        events.emit(connection, TournamentStarted(row.code, now))
    return True


def remind(connection: Connection, code: str, now: float) -> None:
    """Notifies the entrants, once for each start time."""
    if not (row := store.locked(connection, code)).reminded:
        everyone = list(_entered(store.entrants_of(connection, code)).values())
        notifications.send(connection, everyone, notifications.evening_soon(code, _title(row), row.starts_at), now)
        store.update(connection, code, reminded=True)


def give_up(connection: Connection, events: Events, seen: Lineup, now: float) -> bool:
    """Finishes a tournament for lack of players, unless something has changed since they were seen."""
    if row := _unchanged(connection, seen):
        rounds.finish(connection, events, row, now)
    return row is not None


def _notify(connection: Connection, seen: Lineup, now: float) -> None:
    row = seen.stored.row
    seated, absent = ([seen.entered[number] for number in numbers] for numbers in (seen.ready, seen.absent))
    notifications.send(connection, seated, notifications.round_begun(row.code, _title(row), row.round + 1, None), now)
    if absent and row.round == 0 and row.rounds > 1:  # they can still come for the second round
        notifications.send(connection, absent, notifications.evening_begun(row.code, _title(row)), now)


def _unchanged(connection: Connection, seen: Lineup) -> Row[Any] | None:
    row = store.locked(connection, seen.stored.row.code)
    return row if row == seen.stored.row and _entered(store.entrants_of(connection, row.code)) == seen.entered else None


def _title(row: Row[Any]) -> str:
    return store.texts_of(row)[0] or row.code


def _entered(everyone: Sequence[store.Entrant]) -> dict[int, str]:
    return {entrant.number: entrant.player for entrant in everyone if entrant.active and entrant.player}
