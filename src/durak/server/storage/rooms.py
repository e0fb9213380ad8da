"""A room's log, and the rows that let it be found without reading that log."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from msgspec import json
from sqlalchemy import Connection, Select, bindparam, select

from durak.protocol.commands import Settings
from durak.protocol.errors import Refused
from durak.protocol.http import RoomSummary
from durak.server.room import events as e
from durak.server.room.model import Room
from durak.server.storage.games import FinishedGame, finished_game, save_game
from durak.server.storage.prepared import Prepared
from durak.server.storage.schema import log, players, rooms, seats

Row = tuple[str, int, str]  # of the log: room, seq and entry

OPEN_TABLES_SHOWN = 100
# Events that change nothing in `rooms` while a game goes on.
WITHIN_A_GAME = (e.Moved, e.SaidDone, e.Emoted, e.Hinted, e.Arrived, e.Departed, e.Interrupted, e.StoodIn)

_encode = json.Encoder().encode
_decode_entry = json.Decoder(e.Entry).decode
_insert_room, _insert_seat = Prepared(rooms.insert()), Prepared(seats.insert())
_update_room = Prepared(rooms.update().where(rooms.c.code == bindparam("room")))
_clear_seats = Prepared(seats.delete().where(seats.c.room == bindparam("room")))
_entries = select(log.c.entry).where(log.c.room == bindparam("room"), log.c.seq > bindparam("seq")).order_by(log.c.seq)
_names = select(players.c.id, players.c.name).where(players.c.id.in_(bindparam("ids", expanding=True)))


@dataclass(slots=True)
class Append:
    """One entry with all that follows from it, copied out of the room so that another thread can write it."""

    code: str
    seq: int
    entry: str
    room: dict[str, Any] | None = None
    people: list[str] | None = None
    game: FinishedGame | None = None


def append_of(room: Room, entry: e.Entry) -> Append:
    """For the entry that was just applied."""
    append = Append(room.code, room.seq, _encode(entry).decode())
    if room.status == "playing" and len(entry.events) == 1 and isinstance(entry.events[0], WITHIN_A_GAME):
        return append
    append.room = {
        "status": room.status,
        "host": room.host,
        "settings": _encode(room.settings).decode(),
        "free_seats": room.seats.count(None),
        "bots": sum(seat is not None and seat.player is None for seat in room.seats),
        "listed_until": room.listed_until,
        "expires_at": room.expires_at,
    }
    if any(isinstance(event, e.Sat | e.Left) for event in entry.events):
        append.people = [seat.player for _, seat in room.people() if seat.player]
    if room.deal and room.deal.ended_seq == room.seq:
        append.game = finished_game(room, room.deal)
    return append


def save_consequences(connection: Connection, appends: list[Append]) -> None:
    """For entries that have gone into the log in this transaction."""
    new = [{"code": append.code, **append.room} for append in appends if append.room and append.seq == 1]
    changed = [{"room": append.code, **append.room} for append in appends if append.room and append.seq > 1]
    reseated = [{"room": append.code} for append in appends if append.people is not None and append.seq > 1]
    seated = [{"room": append.code, "player": player} for append in appends for player in append.people or ()]
    for statement, rows in [
        (_insert_room, new),
        (_update_room, changed),
        (_clear_seats, reseated),
        (_insert_seat, seated),
    ]:
        if rows:
            statement.run(connection, rows)
    for append in appends:
        if append.game:
            save_game(connection, append.game)


def entries_after(
    connection: Connection, code: str, seq: int, unfiled: Sequence[Row] = ()
) -> tuple[list[e.Entry], dict[str, str]]:
    """The entries, and the names of the people who sit down in them."""
    texts = list(connection.scalars(_entries, {"room": code, "seq": seq}))
    texts += [text for _, number, text in unfiled if number > seq + len(texts)]
    entries = list(map(_decode_entry, texts))
    people = {event.player for entry in entries for event in entry.events if isinstance(event, e.Sat)}
    names = connection.execute(_names, {"ids": list(people)}).all() if people else []
    return entries, {row.id: row.name for row in names}


def load_room(connection: Connection, code: str, unfiled: Sequence[Row]) -> tuple[Room, dict[str, str]]:
    entries, names = entries_after(connection, code, 0, unfiled)
    if not entries:
        raise Refused("room_not_found")
    room = Room(code, entries[0])
    for entry in entries[1:]:
        room.apply(entry)
    return room, names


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


def _summary(row: Any) -> RoomSummary:
    settings = json.decode(row.settings, type=Settings)
    return RoomSummary(row.code, row.status, row.name or "", settings, row.free_seats, row.bots)
