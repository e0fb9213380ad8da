"""Making a tournament, entering it and leaving it. Each function is one transaction."""

from typing import Any

from msgspec import json
from sqlalchemy import ColumnElement, Connection, Row, and_, func, select

from durak.protocol.errors import Refused
from durak.protocol.tournaments import MOST_ENTRANTS, NewTournament
from durak.server.db.schema.tournaments import entrants, tournament_tables, tournaments
from durak.server.rooms import new_code, room_exists
from durak.server.tournaments import store
from durak.table.dealing import checked_rules
from durak.table.events import Settings

MOST_EVER_ENTERED = 2 * MOST_ENTRANTS  # with those who have withdrawn since
UNPLAYED_KEPT_SECONDS = 30 * 24 * 3600
DELETED_AT_A_TIME = 10  # it shares a commit with moves, which must not wait long


def create(connection: Connection, organiser: str, order: NewTournament, now: float) -> str:
    settings = Settings(order.preset, order.seats, order.private, order.options, order.turn_seconds)
    checked_rules(settings)
    code = new_code()
    while store.is_known(connection, code) or room_exists(connection, code):
        code = new_code()
    chosen = {field: getattr(order, field) for field in ("name", "private", "break_seconds", "rounds")}
    row = {"code": code, "organiser": organiser, "settings": json.encode(settings).decode(), "created_at": now}
    connection.execute(tournaments.insert(), chosen | row | {"round": 0, "phase": "waiting", "phase_at": now})
    return code


def join(connection: Connection, code: str, player: str) -> None:
    _unfinished(connection, code)
    status = connection.scalar(select(entrants.c.status).where(_entry(code, player)))
    if status == "removed":
        raise Refused("removed_from_tournament")
    if status == "entered":
        return
    totals = select(func.count().filter(store.IS_ACTIVE), func.count(), func.max(entrants.c.number))
    active, ever, last_number = connection.execute(totals.where(entrants.c.tournament == code)).one()
    if active >= MOST_ENTRANTS or (status is None and ever >= MOST_EVER_ENTERED):
        raise Refused("tournament_full")
    if status == "withdrawn":
        connection.execute(entrants.update().where(_entry(code, player)).values(status="entered", no_shows=0))
    else:
        row = {"tournament": code, "number": (last_number or 0) + 1, "player": player, "status": "entered"}
        connection.execute(entrants.insert(), row | {"seated": False, "no_shows": 0, "durak": False})


def withdraw(connection: Connection, code: str, player: str) -> None:
    """From later rounds. A game that has begun still counts."""
    _unfinished(connection, code)
    entered = and_(_entry(code, player), entrants.c.status == "entered")
    connection.execute(entrants.delete().where(entered, ~entrants.c.seated))
    connection.execute(entrants.update().where(entered).values(status="withdrawn"))


def remove(connection: Connection, code: str, by: str, player: str) -> str | None:
    """For good. Returns the room in which they are playing, if any."""
    check_organiser(_unfinished(connection, code), by)
    number = connection.scalar(select(entrants.c.number).where(_entry(code, player))) if player.isalnum() else None
    if number is None:
        raise Refused("player_not_found")
    connection.execute(entrants.update().where(_entry(code, player)).values(status="removed"))
    playing = store.tables_of(connection, code, tournament_tables.c.finishes.is_(None))
    return next((stored.room for stored in playing if number in stored.table.seats), None)


def check_organiser(row: Row[Any], player: str) -> None:
    if row.organiser != player:
        raise Refused("not_organiser")


def delete_unplayed(connection: Connection, now: float) -> int:
    """Deletes a few old tournaments in which no round was played, and says how many."""
    column = tournaments.c
    old = select(column.code).where(column.round == 0, column.phase_at < now - UNPLAYED_KEPT_SECONDS)
    if codes := connection.scalars(old.limit(DELETED_AT_A_TIME).with_for_update(skip_locked=True)).all():
        connection.execute(entrants.delete().where(entrants.c.tournament.in_(codes)))
        connection.execute(tournaments.delete().where(column.code.in_(codes)))
    return len(codes)


def _unfinished(connection: Connection, code: str) -> Row[Any]:
    if (row := store.locked(connection, code)).phase == "finished":
        raise Refused("tournament_over")
    return row


def _entry(code: str, player: str) -> ColumnElement[bool]:
    return and_(entrants.c.tournament == code, entrants.c.player == player)
