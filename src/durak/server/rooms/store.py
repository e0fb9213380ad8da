"""A room's log, and the rows that let it be found without reading that log."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from msgspec import json
from sqlalchemy import Connection, bindparam, select, text

from durak.protocol.bots import is_bot_account
from durak.protocol.errors import Refused
from durak.server.db.log import Append, Row
from durak.server.db.schema.players import players
from durak.server.db.schema.rooms import log, rooms, seats, snapshots
from durak.server.events import Events, TableChanged
from durak.server.rooms.busy import Claim, claim_of
from durak.table import events as e
from durak.table import hostless, snapshot
from durak.table.old_logs import read_entry
from durak.table.outcome import CalledOff, Outcome
from durak.table.room import DAY, Room
from durak.table.table_views import Person

EXPIRED_ROOMS_KEPT = 7 * DAY  # so that their links say "expired" for a while
DELETED_AT_A_TIME = 10  # it shares a commit with moves, which must not wait long
LEASE_SECONDS = 10  # see `sweeper`
LOADED_AHEAD_SECONDS = 2  # so that a room is in memory by the time that its players should have come
# Events that change nothing in `rooms` while a game goes on.
WITHIN_A_GAME = e.PRIVATE | {e.Moved, e.SaidDone, e.Emoted, e.Hinted, e.StoodIn, e.Paused}

_encode = json.Encoder().encode
_insert_room, _insert_seat = rooms.insert(), seats.insert()
_update_room = rooms.update().where(rooms.c.code == bindparam("room"))
_clear_seats = seats.delete().where(seats.c.room == bindparam("room"))
_save_snapshot = text(
    "INSERT INTO snapshots (room, state) VALUES (:room, :state) ON CONFLICT (room) DO UPDATE SET state = :state"
)
_snapshot = select(snapshots.c.state).where(snapshots.c.room == bindparam("room"))
_entries = select(log.c.entry).where(log.c.room == bindparam("room"), log.c.seq > bindparam("seq")).order_by(log.c.seq)
_names = select(players.c.id, players.c.name, players.c.face).where(players.c.id.in_(bindparam("ids", expanding=True)))


@dataclass(slots=True)
class _Rows:
    """What an entry changes outside the log, copied out of the room so that the database's thread can write it."""

    code: str
    new: bool
    room: dict[str, Any]
    people: list[str] | None = None
    snapshot: str | None = None
    ending: Outcome | CalledOff | None = None
    claim: Claim | None = None
    changed: bool = False  # as `TableChanged` means it

    def write(self, events: Events, connection: Connection) -> None:
        key = {"room": self.code}
        if self.claim:
            self.claim.check(connection)
        if self.new:
            connection.execute(_insert_room, [{"code": self.code, **self.room}])
        else:
            connection.execute(_update_room, [key | self.room])
        if self.people is not None and not self.new:
            connection.execute(_clear_seats, [key])
        if self.people:
            connection.execute(_insert_seat, [key | {"player": player} for player in self.people])
        if self.snapshot:
            connection.execute(_save_snapshot, [key | {"state": self.snapshot}])
        if self.changed:
            events.emit(connection, TableChanged(self.code))
        if self.ending:
            events.emit(connection, self.ending)


def append_of(room: Room, entry: e.Entry, events: Events, away_seconds: float) -> Append:
    """For the entry that was just applied."""
    append = Append(room.code, room.seq, _encode(entry).decode())
    if room.status != "playing" or len(entry.events) != 1 or type(entry.events[0]) not in WITHIN_A_GAME:
        append.also = partial(_rows_of(room, entry, away_seconds).write, events)
    return append


def insert(connection: Connection, opened: Sequence[tuple[Room, e.Entry]]) -> None:
    """Writes new rooms that are full, and so never listed, in the caller's transaction."""
    entries = [{"room": room.code, "seq": room.seq, "entry": _encode(entry).decode()} for room, entry in opened]
    new = [_rows_of(room, entry, away_seconds=0) for room, entry in opened]
    connection.execute(log.insert(), entries)
    connection.execute(_insert_room, [{"code": rows.code, **rows.room} for rows in new])
    connection.execute(
        _insert_seat, [{"room": rows.code, "player": each} for rows in new for each in rows.people or ()]
    )


def _rows_of(room: Room, entry: e.Entry, away_seconds: float) -> _Rows:
    row = {
        "status": "playing" if room.in_game else room.status,
        "purpose": room.purpose,
        "host": room.host,
        "settings": _encode(room.settings).decode(),
        "free_seats": room.seats.count(None),
        "bots": sum(seat.player is None or is_bot_account(seat.player) for seat in room.seats if seat),
        "listed_until": room.listed_until(away_seconds),
        "expires_at": room.expires_at,
        "leased_until": _lease_of(room),
    }
    rows, kinds = _Rows(room.code, room.seq == 1, row, claim=claim_of(room, entry)), set(map(type, entry.events))
    rows.changed = bool(kinds & {e.Sat, e.Left, e.SeatGiven, e.BotSat, e.Configured, e.Dealt, e.Reopened})
    if kinds & {e.Sat, e.Left, e.SeatGiven, e.CalledOff}:
        rows.people = [seat.player for _, seat in room.people() if seat.player and not room.closed]
    if room.games and entry.events and isinstance(last := entry.events[-1], e.Dealt):
        rows.snapshot = snapshot.save(room, last)
    if e.CalledOff in kinds:
        rows.ending = hostless.called_off(room)
    if room.deal and room.deal.ended_seq == room.seq:
        rows.ending = room.deal.outcome
    return rows


def _lease_of(room: Room) -> float | None:
    if not room.runs_unattended:
        return None
    if room.present:
        return room.active_at + LEASE_SECONDS
    waiting = not room.in_game
    return room.waiting_since + room.arrive_seconds - LOADED_AHEAD_SECONDS if waiting else room.active_at


def entries_after(connection: Connection, code: str, seq: int) -> tuple[list[e.Entry], dict[str, Person]]:
    """The entries, and the names of the people who sit down in them."""
    entries = _read_log(connection, code, seq, ())
    seated = (event for entry in entries for event in entry.events if isinstance(event, e.Sat | e.SeatGiven))
    return entries, names_of(connection, (event.player for event in seated))


def load_room(connection: Connection, code: str, pending_rows: Sequence[Row]) -> tuple[Room, dict[str, Person]]:
    saved = connection.scalar(_snapshot, {"room": code})
    room = snapshot.restore(saved) if saved else None
    entries = _read_log(connection, code, room.seq if room else 0, pending_rows)
    if room is None:
        if not entries:
            raise Refused("room_not_found")
        room = Room.opened(code, entries.pop(0))
    for entry in entries:
        room.apply(entry)
    people = [*room.former, *(seat.player for seat in room.seats if seat and seat.player)]
    return room, names_of(connection, people)


def _read_log(connection: Connection, code: str, seq: int, pending_rows: Sequence[Row]) -> list[e.Entry]:
    texts = list(connection.scalars(_entries, {"room": code, "seq": seq}))
    texts += [entry for _, number, entry in pending_rows if number > seq + len(texts)]
    return list(map(read_entry, texts))


def names_of(connection: Connection, people: Iterable[str]) -> dict[str, Person]:
    ids = list(set(people))
    return {row.id: Person(row.name, row.face) for row in connection.execute(_names, {"ids": ids})} if ids else {}


def ending_leases(connection: Connection, now: float) -> list[tuple[str, float]]:
    """Those that are at least half over, each with its end."""
    ending = select(rooms.c.code, rooms.c.leased_until).where(rooms.c.leased_until < now + LEASE_SECONDS / 2)
    return [(code, until) for code, until in connection.execute(ending)]


def renew_leases(connection: Connection, codes: list[str], now: float) -> Sequence[str]:
    """Returns those that no other server has renewed meanwhile."""
    ending = select(rooms.c.code).where(rooms.c.code.in_(codes), rooms.c.leased_until < now + LEASE_SECONDS / 2)
    ours = connection.scalars(ending.with_for_update(skip_locked=True)).all()
    connection.execute(rooms.update().where(rooms.c.code.in_(ours)).values(leased_until=now + LEASE_SECONDS))
    return ours


def delete_expired(connection: Connection, now: float) -> int:
    """Deletes a few rooms, and says how many. Their finished games are kept."""
    old = select(rooms.c.code).where(rooms.c.expires_at < now - EXPIRED_ROOMS_KEPT)
    if codes := connection.scalars(old.limit(DELETED_AT_A_TIME).with_for_update(skip_locked=True)).all():
        for code in (log.c.room, snapshots.c.room, seats.c.room, rooms.c.code):
            connection.execute(code.table.delete().where(code.in_(codes)))
    return len(codes)
