"""From one round to the next. Each public function is one transaction, which any server may try at any time."""

from collections.abc import Sequence
from typing import Any

from msgspec import json, structs
from sqlalchemy import Connection, Row, and_, bindparam, exists, or_, select

from durak.protocol.errors import Refused
from durak.protocol.tournaments import MOST_ROUNDS
from durak.server.db.schema.tournaments import entrants, tournament_tables, tournaments
from durak.server.rooms.hostless import open_seated
from durak.server.tournaments import entries, scoring, store
from durak.server.tournaments.scoring import Finish
from durak.server.tournaments.seating import Seats
from durak.table.dealing import checked_rules
from durak.table.hostless import Bot, Seating
from durak.table.outcome import CalledOff, Outcome

FILL_IN = Bot("casual")
NO_SHOWS_BEFORE_WITHDRAWAL = 2
REOPENED_WITHIN_SECONDS = 3600

_HAS_GAME_ON = exists().where(
    tournament_tables.c.tournament == tournaments.c.code,
    tournament_tables.c.round == tournaments.c.round,
    tournament_tables.c.finishes.is_(None),
)


def due(connection: Connection, now: float) -> list[str]:
    """The tournaments whose round or break is over."""
    column = tournaments.c
    round_over = and_(column.phase == "round", ~_HAS_GAME_ON)
    break_over = and_(column.phase == "break", column.phase_at + column.break_seconds <= now)
    return list(connection.scalars(select(column.code).where(or_(round_over, break_over))))


def open_round(
    connection: Connection, seen: store.Stored, tables: list[Seats], away_seconds: float, now: float
) -> bool:
    """Opens the rooms of the round after `seen`, or finishes the tournament if there are no tables.

    Does nothing and returns False if the tournament has moved on since it was seen, or has other entrants now.
    """
    row = store.locked(connection, seen.row.code)
    players = _active(store.entrants_of(connection, row.code))
    if (row.phase, row.round) != (seen.row.phase, seen.row.round) or players != _active(seen.entrants):
        return False
    if not tables:
        _finish(connection, row, now)
        return True
    settings = store.settings_of(row)
    orders = [
        Seating(
            purpose="tournament",
            settings=structs.replace(settings, seats=len(seats)),
            seats=[FILL_IN if entrant is None else players[entrant] for entrant in seats],
            arrive_seconds=away_seconds,
            tournament=row.code,
        )
        for seats in tables
    ]
    rules, rooms = checked_rules(settings), open_seated(connection, orders, now)
    rows = [
        {"number": number, "room": room, "seats": json.encode(seats).decode(), "teams": rules.has_teams(len(seats))}
        for number, (room, seats) in enumerate(zip(rooms, tables, strict=True), 1)
    ]
    connection.execute(tournament_tables.insert().values(tournament=row.code, round=row.round + 1), rows)
    seated = entrants.update().where(entrants.c.tournament == row.code, entrants.c.number.in_(players))
    connection.execute(seated.values(seated=True))
    _update(connection, row, round=row.round + 1, phase="round", phase_at=now)
    return True


def record_game(connection: Connection, outcome: Outcome) -> None:
    finishes = [
        Finish(seat.place, left=number in outcome.left, no_show=number in outcome.absent)
        for number, seat in enumerate(outcome.seats)
    ]
    _record(connection, outcome.tournament, outcome.room, finishes, outcome.game)


def record_forfeit(connection: Connection, table: CalledOff) -> None:
    """Nobody came."""
    for stored in store.tables_of(connection, table.tournament or "", tournament_tables.c.room == table.room):
        finishes = [Finish(1, no_show=entrant is not None) for entrant in stored.table.seats]
        _record(connection, table.tournament, table.room, finishes, None)


def close_round(connection: Connection, code: str, now: float) -> None:
    """Starts the break, or finishes the tournament, if the round's last game is over."""
    row = store.locked(connection, code)
    if row.phase != "round" or connection.scalar(select(_HAS_GAME_ON).where(tournaments.c.code == code)):
        return
    no_shows = [
        entrant
        for *_, table in store.round_of(connection, code, row.round)
        for seat, entrant in table.people()
        if table.finishes and table.finishes[seat].no_show
    ]
    missing = entrants.update().where(entrants.c.tournament == code, entrants.c.number.in_(no_shows), store.IS_ACTIVE)
    connection.execute(missing.values(no_shows=entrants.c.no_shows + 1))
    connection.execute(missing.where(entrants.c.no_shows >= NO_SHOWS_BEFORE_WITHDRAWAL).values(status="withdrawn"))
    if row.round < row.rounds:
        _update(connection, row, phase="break", phase_at=now)
    else:
        _finish(connection, row, now)


def can_add_round(row: Row[Any], now: float) -> bool:
    if row.phase == "finished":
        return bool(0 < row.round < MOST_ROUNDS and now < row.phase_at + REOPENED_WITHIN_SECONDS)
    return bool(row.rounds < MOST_ROUNDS)


def add_round(connection: Connection, code: str, by: str, now: float) -> None:
    """Soon after the end, this reopens the tournament."""
    entries.check_organiser(row := store.locked(connection, code), by)
    if not can_add_round(row, now):
        raise Refused("tournament_over" if row.phase == "finished" else "too_many_rounds")
    reopened = {"phase": "break", "phase_at": now} if row.phase == "finished" else {}
    _update(connection, row, rounds=row.rounds + 1, **reopened)


def end(connection: Connection, code: str, by: str, at_once: bool, now: float) -> None:
    close_round(connection, code, now)
    entries.check_organiser(row := store.find(connection, code), by)
    if row.phase == "round" and not at_once:
        _update(connection, row, rounds=row.round)
    elif row.phase == "round":
        # Counting only the games that happened to be quick would be unfair.
        column = tournament_tables.c
        connection.execute(tournament_tables.delete().where(column.tournament == code, column.round == row.round))
        _update(connection, row, round=row.round - 1)
        _finish(connection, store.find(connection, code), now)
    elif row.phase != "finished":
        _finish(connection, row, now)


def drop_player(connection: Connection, code: str, player: str, now: float) -> None:
    """For a profile that is being deleted or banned. Once a tournament has begun, it needs no organiser."""
    row = store.locked(connection, code)
    if row.phase != "finished":
        entries.withdraw(connection, code, player)
    if row.phase == "waiting" and row.organiser == player:
        _finish(connection, row, now)


def _record(connection: Connection, code: str | None, room: str, finishes: list[Finish], game: str | None) -> None:
    column = tournament_tables.c
    table = tournament_tables.update().where(column.room == room, column.tournament == code, column.finishes.is_(None))
    connection.execute(table.values(finishes=json.encode(finishes).decode(), game=game))


def _finish(connection: Connection, row: Row[Any], now: float) -> None:
    _update(connection, row, rounds=row.round, phase="finished", phase_at=now)
    numbers = [entrant.number for entrant in store.entrants_of(connection, row.code)]
    if row.round and numbers:
        scores = scoring.standings(numbers, [stored.table for stored in store.tables_of(connection, row.code)])
        duraks = scoring.duraks(scores, row.round)
        rows = [{"who": score.entrant, "place": score.place, "durak": score.entrant in duraks} for score in scores]
        each = entrants.update().where(entrants.c.tournament == row.code, entrants.c.number == bindparam("who"))
        connection.execute(each, rows)


def _update(connection: Connection, row: Row[Any], **values: object) -> None:
    connection.execute(tournaments.update().where(tournaments.c.code == row.code).values(**values))


def _active(everyone: Sequence[store.Entrant]) -> dict[int, str]:
    return {entrant.number: entrant.player for entrant in everyone if entrant.active and entrant.player}
