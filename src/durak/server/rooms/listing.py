"""Finds rooms by their rows, without reading any log."""

from collections.abc import Collection
from typing import Any, NamedTuple

from msgspec import json
from sqlalchemy import Connection, Select, select

from durak.protocol.errors import Refused
from durak.protocol.http import RoomSummary
from durak.protocol.state import Purpose, RoomStatus
from durak.server.db.schema.players import players
from durak.server.db.schema.rooms import rooms, seats
from durak.table import Settings, allows_rating, wire_settings

OPEN_TABLES_SHOWN = 100


class RoomRow(NamedTuple):
    code: str
    status: RoomStatus
    host_name: str
    settings: Settings
    free_seats: int
    bots: int
    purpose: Purpose
    host: str | None


def summary_of(row: RoomRow) -> RoomSummary:
    settings, rated = wire_settings(row.settings), allows_rating(row.purpose, row.settings) and not row.bots
    return RoomSummary(
        row.code, row.status, row.host_name, settings, row.free_seats, row.bots, row.purpose, rated, row.host
    )


def room_exists(connection: Connection, code: str) -> bool:
    return not unused_codes(connection, {code})


def unused_codes(connection: Connection, codes: set[str]) -> set[str]:
    return codes - set(connection.scalars(select(rooms.c.code).where(rooms.c.code.in_(codes))))


def find_room(connection: Connection, code: str, now: float) -> RoomRow:
    row = connection.execute(_with_host().where(rooms.c.code == code)).first()
    if row is None:
        raise Refused("room_not_found")
    if row.expires_at <= now:
        raise Refused("room_expired")
    return _row(row)


def open_tables(connection: Connection, now: float, without: Collection[str] = ()) -> list[RoomRow]:
    """Leaves out the tables at which one of those players sits."""
    listed = _with_host().where(rooms.c.listed_until > now).order_by(rooms.c.listed_until.desc())
    listed = listed.where(rooms.c.code.not_in(select(seats.c.room).where(seats.c.player.in_(without))))
    return [_row(row) for row in connection.execute(listed.limit(OPEN_TABLES_SHOWN))]


def tables_of(connection: Connection, player: str, now: float) -> list[RoomRow]:
    """Where the player has a seat. Games in progress come first, since they are kept longest."""
    own = _with_host().join(seats, seats.c.room == rooms.c.code).where(seats.c.player == player)
    # A tournament's table has no rematch, and an evening would leave one for each round.
    of_use = (rooms.c.purpose != "tournament") | (rooms.c.status != "finished")
    current = own.where(rooms.c.expires_at > now, of_use).order_by(rooms.c.expires_at.desc())
    return [_row(row) for row in connection.execute(current.limit(OPEN_TABLES_SHOWN))]


def rooms_of(connection: Connection, player: str) -> list[str]:
    return list(connection.scalars(select(seats.c.room).where(seats.c.player == player)))


def is_seated(connection: Connection, player: str, code: str) -> bool:
    return connection.scalar(select(seats.c.room).where(seats.c.room == code, seats.c.player == player)) is not None


def _with_host() -> Select[Any]:
    return select(rooms, players.c.name).outerjoin(players, players.c.id == rooms.c.host)


def _row(row: Any) -> RoomRow:
    settings = json.decode(row.settings, type=Settings)
    return RoomRow(row.code, row.status, row.name or "", settings, row.free_seats, row.bots, row.purpose, row.host)
