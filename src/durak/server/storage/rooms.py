"""A room's log, and the rows that let it be found without reading that log."""

from dataclasses import dataclass
from typing import Any

from msgspec import json
from sqlalchemy import Connection, Row, Select, bindparam, select

from durak.protocol.commands import Settings
from durak.protocol.errors import Refused
from durak.protocol.http import RoomSummary
from durak.server.room import events as e
from durak.server.room.model import Room
from durak.server.storage.games import FinishedGame, finished_game, save_game
from durak.server.storage.schema import log, players, rooms, seats

OPEN_TABLES_SHOWN = 100
# These come often, and change nothing that `rooms` or `seats` holds while a game goes on.
WITHIN_A_GAME = (e.Moved, e.SaidDone, e.Emoted, e.Hinted)

_decode_entry = json.Decoder(e.Entry).decode
_insert_entry = log.insert()
_update_room = rooms.update().where(rooms.c.code == bindparam("room"))
_clear_seats = seats.delete().where(seats.c.room == bindparam("room"))


@dataclass(slots=True)
class Append:
    """One entry with all that follows from it, copied out of the room so that another thread can write it."""

    code: str
    seq: int
    entry: str
    room: dict[str, Any] | None = None
    seats: list[dict[str, Any]] | None = None
    game: FinishedGame | None = None


def append_of(room: Room, entry: e.Entry) -> Append:
    """For the entry that was just applied."""
    append = Append(room.code, room.seq, json.encode(entry).decode())
    if room.status == "playing" and all(isinstance(event, WITHIN_A_GAME) for event in entry.events):
        return append
    append.room = {
        "status": room.status,
        "host": room.host,
        "settings": json.encode(room.settings).decode(),
        "free_seats": room.seats.count(None),
        "bots": sum(seat is not None and seat.player is None for seat in room.seats),
        "listed_until": room.listed_until,
        "expires_at": room.expires_at,
    }
    until = room.expires_at if room.status == "playing" else None
    append.seats = [{"room": room.code, "player": seat.player, "playing_until": until} for _, seat in room.people()]
    if room.deal and room.deal.ended_seq == room.seq:
        append.game = finished_game(room, room.deal)
    return append


def append_all(connection: Connection, appends: list[Append]) -> None:
    if appends:
        connection.execute(_insert_entry, [{"room": a.code, "seq": a.seq, "entry": a.entry} for a in appends])
    for append in appends:
        if append.room and append.seq == 1:
            connection.execute(rooms.insert(), {"code": append.code, **append.room})
        elif append.room:
            connection.execute(_update_room, {"room": append.code, **append.room})
            connection.execute(_clear_seats, {"room": append.code})
        if append.seats:
            connection.execute(seats.insert(), append.seats)
        if append.game:
            save_game(connection, append.game)


def load_room(connection: Connection, code: str) -> tuple[Room, dict[str, str]]:
    """The room, and the names of the people in it."""
    entries = connection.scalars(select(log.c.entry).where(log.c.room == code).order_by(log.c.seq)).all()
    if not entries:
        raise Refused("room_not_found")
    room = Room(code, _decode_entry(entries[0]))
    for entry in entries[1:]:
        room.apply(_decode_entry(entry))
    seated = [seat.player for seat in room.seats if seat and seat.player]
    names = connection.execute(select(players.c.id, players.c.name).where(players.c.id.in_(seated)))
    return room, {row.id: row.name for row in names}


def summary(connection: Connection, code: str, now: float) -> RoomSummary:
    row = connection.execute(_with_host().where(rooms.c.code == code)).first()
    if row is None:
        raise Refused("room_not_found")
    if row.expires_at <= now:
        raise Refused("room_expired")
    return _summary(row)


def open_tables(connection: Connection, now: float) -> list[RoomSummary]:
    listed = _with_host().where(rooms.c.listed_until > now).order_by(rooms.c.listed_until.desc())
    return [_summary(row) for row in connection.execute(listed.limit(OPEN_TABLES_SHOWN))]


def rooms_of(connection: Connection, player: str) -> list[str]:
    return list(connection.scalars(select(seats.c.room).where(seats.c.player == player)))


def is_seated(connection: Connection, player: str, code: str) -> bool:
    return connection.scalar(select(seats.c.room).where(seats.c.room == code, seats.c.player == player)) is not None


def _with_host() -> Select[Any]:
    return select(rooms, players.c.name).outerjoin(players, players.c.id == rooms.c.host)


def _summary(row: Row[Any]) -> RoomSummary:
    settings = json.decode(row.settings, type=Settings)
    return RoomSummary(row.code, row.status, row.name or "", settings, row.free_seats, row.bots)
