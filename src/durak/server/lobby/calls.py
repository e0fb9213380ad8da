"""Tables that the lobby has opened. A call is one player's summons to one, and a player has at most one.

Whatever opens a table, or adds or ends a seek, holds `PAIRING_LOCK`. That is why nobody is paired twice.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from sqlalchemy import BindParameter, Connection, bindparam, exists, select, true

from durak.server.db.locks import lock
from durak.server.db.schema.lobby import calls, challenges, presence, seeks
from durak.server.db.schema.rooms import rooms
from durak.server.rooms.hostless import open_seated
from durak.table.events import Settings
from durak.table.hostless import Seating
from durak.table.outcome import CalledOff

PAIRING_LOCK = "pairing"
TURN_SECONDS = 30
ARRIVAL_SECONDS = 30
KEPT_SECONDS = 120  # after the table has opened
SEEK_COLUMNS = ("preset", "seats", "since", "command")

_ids: BindParameter[str] = bindparam("ids", expanding=True)
_room_waits = exists().where(
    rooms.c.code == calls.c.room, rooms.c.status == "waiting", rooms.c.expires_at > bindparam("now")
)
_waiting = select(calls.c.player, calls.c.room).where(calls.c.player.in_(_ids), _room_waits)
_unsettled = select(calls.c.player, _room_waits.label("waits")).where(~calls.c.settled)
_settle = calls.update().where(calls.c.player.in_(_ids), ~_room_waits).values(settled=True)
_withdraw = challenges.delete().where(challenges.c.player.in_(_ids), challenges.c.room.is_(None))
_clear = [table.delete().where(table.c.player.in_(_ids)) for table in (seeks, calls)]
_command = select(calls.c.command).where(calls.c.player == bindparam("me"))
_insert = calls.insert()


def open_tables(
    connection: Connection, settings: Settings, tables: Sequence[Mapping[str, Mapping[str, Any]]], now: float
) -> list[str]:
    """Each table maps its players, in seat order, to their seeks' columns. Returns those to whom it is news."""
    orders = [
        Seating(purpose="paired", settings=settings, seats=list(table), arrive_seconds=ARRIVAL_SECONDS)
        for table in tables
    ]
    rows = []
    for code, table in zip(open_seated(connection, orders, now), tables, strict=True):
        for player, seek in table.items():
            kept = {column: seek.get(column) for column in SEEK_COLUMNS}
            rows.append({"player": player, "room": code, "opened_at": now, "settled": False, **kept})
    called = [player for table in tables for player in table]
    challenged = connection.scalars(_withdraw.returning(challenges.c.other), {"ids": called}).all()
    for statement in _clear:
        connection.execute(statement, {"ids": called})
    connection.execute(_insert, rows)
    return [*called, *challenged]


def return_to_the_front(connection: Connection, table: CalledOff) -> None:
    """Gives their seeks back to those who came, and to those who still had time to when somebody else left."""
    if table.purpose != "paired":
        return
    lock(connection, PAIRING_LOCK)
    on_their_way = calls.c.player.in_(table.no_shows) & (calls.c.opened_at + ARRIVAL_SECONDS > table.at)
    sought = select(calls.c.player, *calls.c[SEEK_COLUMNS], true()).where(
        calls.c.room == table.room,
        calls.c.since.is_not(None),
        calls.c.player.in_(table.came) | on_their_way,
        exists().where(presence.c.player == calls.c.player),
        ~exists().where(seeks.c.player == calls.c.player),
    )
    connection.execute(seeks.insert().from_select(["player", *SEEK_COLUMNS, "front"], sought))


def waiting_tables(connection: Connection, ids: Sequence[str], now: float) -> dict[str, str]:
    return {row.player: row.room for row in connection.execute(_waiting, {"ids": ids, "now": now})}


def waiting_table(connection: Connection, player: str, now: float) -> str | None:
    return waiting_tables(connection, [player], now).get(player)


def was_answered(connection: Connection, player: str, command: str) -> bool:
    """Whether that command has got them a table, and so is only being sent again."""
    return command in connection.scalars(_command, {"me": player})


def unsettled(connection: Connection, now: float) -> dict[str, bool]:
    """The players who have not been told that their call is over, and whether their table still waits."""
    return {row.player: row.waits for row in connection.execute(_unsettled, {"now": now})}


def settle(connection: Connection, ids: Sequence[str], now: float) -> None:
    connection.execute(_settle, {"ids": ids, "now": now})


def delete_old(connection: Connection, now: float) -> None:
    connection.execute(calls.delete().where(calls.c.settled, calls.c.opened_at < now - KEPT_SECONDS))
