"""From a round's games to the next round, or the end. Any server may try each of these transactions at any time."""

from typing import Any

from msgspec import json
from sqlalchemy import Connection, Row, and_, bindparam, exists, or_, select

from durak.protocol.errors import Refused
from durak.protocol.tournaments import CHECK_IN_SECONDS, MOST_ROUNDS
from durak.server.db.schema.tournaments import entrants, tournament_tables, tournaments
from durak.server.events import Events, TournamentEnded
from durak.server.players import Player
from durak.server.tournaments import entries, organisers, plans, scoring, store
from durak.server.tournaments.scoring import Finish
from durak.table import CalledOff, Outcome

NO_SHOWS_BEFORE_WITHDRAWAL = 2
REOPENED_WITHIN_SECONDS = 3600

_HAS_GAME_ON = exists().where(
    tournament_tables.c.tournament == tournaments.c.code,
    tournament_tables.c.round == tournaments.c.round,
    tournament_tables.c.finishes.is_(None),
)


def due(connection: Connection, now: float) -> list[str]:
    """The tournaments whose round or break is over, or whose start or reminder has come."""
    column = tournaments.c
    round_over = and_(column.phase == "round", ~_HAS_GAME_ON)
    break_over = and_(column.phase == "break", column.phase_at + column.break_seconds <= now)
    reminder = and_(column.starts_at <= now + CHECK_IN_SECONDS, ~column.reminded)
    start = and_(column.phase == "waiting", or_(column.starts_at <= now, reminder))
    return list(connection.scalars(select(column.code).where(or_(round_over, break_over, start))))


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


def close_round(connection: Connection, events: Events, code: str, now: float) -> None:
    """Starts the break, or finishes the tournament, if the round's last game is over."""
    row = store.locked(connection, code)
    if row.phase != "round" or connection.scalar(select(_HAS_GAME_ON).where(tournaments.c.code == code)):
        return
    finishes = {
        entrant: table.finishes[seat]
        for *_, table in store.round_of(connection, code, row.round)
        for seat, entrant in table.people()
        if table.finishes
    }
    change = entrants.update().where(entrants.c.tournament == code, entrants.c.status == "entered")
    # Finishing a game counts as checking in, so that a phone which is locked in the break costs nobody a round.
    stayed = change.where(entrants.c.number.in_([entrant for entrant, own in finishes.items() if not own.forfeited]))
    connection.execute(stayed.values(checked_in_at=now))
    missing = change.where(entrants.c.number.in_([entrant for entrant, own in finishes.items() if own.no_show]))
    connection.execute(missing.values(no_shows=entrants.c.no_shows + 1, checked_in_at=None))
    connection.execute(missing.where(entrants.c.no_shows >= NO_SHOWS_BEFORE_WITHDRAWAL).values(status="withdrawn"))
    if row.round < row.rounds:
        store.update(connection, code, phase="break", phase_at=now)
    else:
        finish(connection, events, row, now)


def delay(connection: Connection, seen: Row[Any], until: float) -> None:
    if store.locked(connection, seen.code) == seen:
        store.update(connection, seen.code, delayed_until=until)


def can_add_round(row: Row[Any], now: float) -> bool:
    if row.phase != "finished":
        return bool(row.rounds < MOST_ROUNDS)
    for_good = row.moderated == store.TAKEN_DOWN or row.season_ended_at is not None
    return bool(0 < row.round < MOST_ROUNDS and now < row.phase_at + REOPENED_WITHIN_SECONDS and not for_good)


def add_round(connection: Connection, code: str, by: Player, number: int | None, now: float) -> None:
    """Soon after the end, this reopens the tournament. Nothing happens if it has a round of that number already."""
    organisers.authorise(connection, row := store.locked(connection, code), by, "add_round", now)
    if number is not None and number <= row.rounds:
        return
    if not can_add_round(row, now):
        raise Refused("tournament_over" if row.phase == "finished" else "too_many_rounds")
    reopened = {"phase": "break", "phase_at": now} if row.phase == "finished" else {}
    store.update(connection, code, rounds=row.rounds + 1, **reopened)


def end(connection: Connection, code: str, by: Player, events: Events, at_once: bool, now: float) -> None:
    organisers.authorise(connection, store.locked(connection, code), by, "end", now)
    stop(connection, events, code, now, at_once=at_once)


def stop(connection: Connection, events: Events, code: str, now: float, *, at_once: bool) -> None:
    close_round(connection, events, code, now)
    row = store.find(connection, code)
    if row.phase == "round" and not at_once:
        store.update(connection, code, rounds=row.round)
    elif row.phase == "round":
        # Counting only the games that happened to be quick would be unfair.
        connection.execute(tournament_tables.delete().filter_by(tournament=code, round=row.round))
        store.update(connection, code, round=row.round - 1)
        finish(connection, events, store.find(connection, code), now)
    elif row.phase != "finished":
        finish(connection, events, row, now)


def drop_player(connection: Connection, events: Events, code: str, player: str, now: float) -> str | None:
    """For a profile that is being deleted or banned. Returns the room in which they are playing, if any.

    Once a tournament has begun, it needs no organiser.
    """
    row = store.locked(connection, code)
    if row.phase != "finished":
        entries.give_up(connection, code, player)
    if row.phase == "waiting" and row.organiser == player and not organisers.hand_over(connection, code):
        store.update(connection, code, weekly_zone=None)
        finish(connection, events, store.find(connection, code), now)
    return entries.room_of(connection, code, player)


def finish(connection: Connection, events: Events, row: Row[Any], now: float) -> None:
    if row.phase == "waiting":
        plans.repeat(connection, events, row, now, begins=False)
    store.update(connection, row.code, rounds=row.round, phase="finished", phase_at=now, delayed_until=None)
    everyone, tables = store.entrants_of(connection, row.code), store.tables_of(connection, row.code)
    scores = scoring.standings([entrant.number for entrant in everyone], [stored.table for stored in tables])
    duraks = scoring.duraks(scoring.without(scores, {each.number for each in everyone if each.removed}), row.round)
    rows = [
        {"who": entrant, "place": place, "points": points, "tiebreak": tiebreak, "durak": entrant in duraks}
        for entrant, place, points, tiebreak, _ in scores
    ]
    if rows:
        each = entrants.update().where(entrants.c.tournament == row.code, entrants.c.number == bindparam("who"))
        connection.execute(each, rows)
    events.emit(connection, TournamentEnded(row.code, now))


def _record(connection: Connection, code: str | None, room: str, finishes: list[Finish], game: str | None) -> None:
    column = tournament_tables.c
    table = tournament_tables.update().where(column.room == room, column.tournament == code, column.finishes.is_(None))
    connection.execute(table.values(finishes=json.encode(finishes).decode(), game=game))
