"""A room's log, and the rows that let it be found without reading that log."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from msgspec import json
from sqlalchemy import Connection, Select, bindparam, select

from durak.protocol.errors import Refused
from durak.protocol.state import RoomStatus
from durak.server.db.log import Append, Row
from durak.server.db.prepared import Prepared
from durak.server.db.schema import log, players, rooms, seats
from durak.server.hooks import Hooks
from durak.server.outcome import Outcome
from durak.server.rooms.model import events as e
from durak.server.rooms.model.room import DAY, Room

OPEN_TABLES_SHOWN = 100
EXPIRED_ROOMS_KEPT = 7 * DAY  # so that their links say "expired" for a while
DELETED_AT_A_TIME = 10  # it shares a commit with moves, which must not wait long
# Events that change nothing in `rooms` while a game goes on.
WITHIN_A_GAME = (e.Moved, e.SaidDone, e.Emoted, e.Hinted, e.Arrived, e.Departed, e.Interrupted, e.StoodIn)

_encode = json.Encoder().encode
_decode_entry = json.Decoder(e.Entry).decode
_insert_room, _insert_seat = Prepared(rooms.insert()), Prepared(seats.insert())
_update_room = Prepared(rooms.update().where(rooms.c.code == bindparam("room")))
_clear_seats = Prepared(seats.delete().where(seats.c.room == bindparam("room")))
_entries = select(log.c.entry).where(log.c.room == bindparam("room"), log.c.seq > bindparam("seq")).order_by(log.c.seq)
_names = select(players.c.id, players.c.name).where(players.c.id.in_(bindparam("ids", expanding=True)))


class RoomRow(NamedTuple):
    code: str
    status: RoomStatus
    host_name: str
    settings: e.Settings
    free_seats: int
    bots: int


def append_of(room: Room, entry: e.Entry, hooks: Hooks) -> Append:
    """For the entry that was just applied."""
    append = Append(room.code, room.seq, _encode(entry).decode())
    if room.status == "playing" and len(entry.events) == 1 and isinstance(entry.events[0], WITHIN_A_GAME):
        return append
    row = {
        "status": room.status,
        "host": room.host,
        "settings": _encode(room.settings).decode(),
        "free_seats": room.seats.count(None),
        "bots": sum(seat is not None and seat.player is None for seat in room.seats),
        "listed_until": room.listed_until,
        "expires_at": room.expires_at,
    }
    reseated = any(isinstance(event, e.Sat | e.Left) for event in entry.events)
    people = [seat.player for _, seat in room.people() if seat.player] if reseated else None
    outcome = room.deal.outcome if room.deal and room.deal.ended_seq == room.seq else None
    append.also = partial(_save, room.code, room.seq, row, people, outcome, hooks)
    return append


def _save(
    code: str,
    seq: int,
    row: dict[str, Any],
    people: list[str] | None,
    outcome: Outcome | None,
    hooks: Hooks,
    connection: Connection,
) -> None:
    if seq == 1:
        _insert_room.run(connection, [{"code": code, **row}])
    else:
        _update_room.run(connection, [{"room": code, **row}])
    if people is not None and seq > 1:
        _clear_seats.run(connection, [{"room": code}])
    if people:
        _insert_seat.run(connection, [{"room": code, "player": player} for player in people])
    if outcome:
        for hook in hooks.game_finished:
            hook(connection, outcome)


def entries_after(
    connection: Connection, code: str, seq: int, pending_rows: Sequence[Row] = ()
) -> tuple[list[e.Entry], dict[str, str]]:
    """The entries, and the names of the people who sit down in them."""
    texts = list(connection.scalars(_entries, {"room": code, "seq": seq}))
    texts += [text for _, number, text in pending_rows if number > seq + len(texts)]
    entries = list(map(_decode_entry, texts))
    people = {event.player for entry in entries for event in entry.events if isinstance(event, e.Sat)}
    names = connection.execute(_names, {"ids": list(people)}).all() if people else []
    return entries, {row.id: row.name for row in names}


def load_room(connection: Connection, code: str, pending_rows: Sequence[Row]) -> tuple[Room, dict[str, str]]:
    entries, names = entries_after(connection, code, 0, pending_rows)
    if not entries:
        raise Refused("room_not_found")
    room = Room(code, entries[0])
    for entry in entries[1:]:
        room.apply(entry)
    return room, names


def find(connection: Connection, code: str, now: float) -> RoomRow:
    row = connection.execute(_with_host().where(rooms.c.code == code)).first()
    if row is None:
        raise Refused("room_not_found")
    if row.expires_at <= now:
        raise Refused("room_expired")
    return _row(row)


def open_tables(connection: Connection, now: float) -> list[RoomRow]:
    listed = _with_host().where(rooms.c.listed_until > now).order_by(rooms.c.listed_until.desc())
    return [_row(row) for row in connection.execute(listed.limit(OPEN_TABLES_SHOWN))]


def rooms_of(connection: Connection, player: str) -> list[str]:
    return list(connection.scalars(select(seats.c.room).where(seats.c.player == player)))


def is_seated(connection: Connection, player: str, code: str) -> bool:
    return connection.scalar(select(seats.c.room).where(seats.c.room == code, seats.c.player == player)) is not None


def delete_expired(connection: Connection, now: float) -> int:
    """Deletes a few rooms, and says how many. Their finished games are kept."""
    old = select(rooms.c.code).where(rooms.c.expires_at < now - EXPIRED_ROOMS_KEPT)
    if codes := connection.scalars(old.limit(DELETED_AT_A_TIME).with_for_update(skip_locked=True)).all():
        for code in (log.c.room, seats.c.room, rooms.c.code):
            connection.execute(code.table.delete().where(code.in_(codes)))
    return len(codes)


def _with_host() -> Select[Any]:
    return select(rooms, players.c.name).outerjoin(players, players.c.id == rooms.c.host)


def _row(row: Any) -> RoomRow:
    settings = json.decode(row.settings, type=e.Settings)
    return RoomRow(row.code, row.status, row.name or "", settings, row.free_seats, row.bots)
