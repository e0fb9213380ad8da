"""Tables that the lobby has opened. A call is one player's summons to one, and a player has at most one.

Whatever opens a table, or adds or ends a seek, holds `lock_seating`. That is why nobody is paired twice.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from sqlalchemy import BindParameter, Connection, bindparam, exists, select, true

from durak.protocol.errors import Refused
from durak.server import notifications
from durak.server.db.schema.lobby import calls, challenges, presence, seeks
from durak.server.db.schema.rooms import rooms
from durak.server.rooms import busy_tables, lock_seating, open_seated
from durak.table import CalledOff, Seating, Settings

ARRIVAL_SECONDS = 30
KEPT_SECONDS = 120  # after the table has opened
SEEK_COLUMNS = ("preset", "seats", "options", "turn_seconds", "any_game", "since", "command")

_ids: BindParameter[str] = bindparam("ids", expanding=True)
_room_waits = exists().where(
    rooms.c.code == calls.c.room, rooms.c.status == "waiting", rooms.c.expires_at > bindparam("now")
)
_waiting = select(calls.c.player, calls.c.room).where(calls.c.player.in_(_ids), _room_waits)
_unsettled = select(calls.c.player, _room_waits.label("waits")).where(~calls.c.settled)
_settle = calls.update().where(calls.c.player.in_(_ids), ~_room_waits).values(settled=True)
_challenged = select(challenges.c.other).where(challenges.c.player.in_(_ids))
_withdraw = [table.delete().where(table.c.player.in_(_ids)) for table in (seeks, challenges)]
_clear = calls.delete().where(calls.c.player.in_(_ids))
_out_of_view = select(presence.c.player).where(presence.c.player.in_(_ids), ~presence.c.in_view)
_command = select(calls.c.command).where(calls.c.player == bindparam("me"))
_insert = calls.insert()


Order = tuple[Settings, Mapping[str, Mapping[str, Any]]]  # it maps the players, in seat order, to their seeks' columns


def open_tables(connection: Connection, orders: Sequence[Order], now: float) -> list[str]:
    """Returns those to whom it is news."""
    seatings = [
        Seating(purpose="paired", settings=settings, seats=list(seekers), arrive_seconds=ARRIVAL_SECONDS)
        for settings, seekers in orders
    ]
    rows: dict[str, dict[str, Any]] = {}
    for code, (_, seekers) in zip(open_seated(connection, seatings, now), orders, strict=True):
        for player, seek in seekers.items():
            kept = {column: seek.get(column) for column in SEEK_COLUMNS}
            rows[player] = {"player": player, "room": code, "opened_at": now, "settled": False, **kept}
    called = list(rows)
    connection.execute(_clear, {"ids": called})
    connection.execute(_insert, list(rows.values()))
    for player in connection.scalars(_out_of_view, {"ids": called}).all():
        notifications.send(connection, [player], notifications.table_ready(rows[player]["room"]), now)
    return withdraw(connection, called)


def withdraw(connection: Connection, ids: Sequence[str]) -> list[str]:
    """Ends the seeks and offers of players who have got a game. Returns those to whom it is news."""
    challenged = connection.scalars(_challenged, {"ids": ids}).all()
    for statement in _withdraw:
        connection.execute(statement, {"ids": ids})
    return [*ids, *challenged]


def refuse_if_busy(connection: Connection, player: str, now: float) -> None:
    if busy_tables(connection, [player], now):
        raise Refused("table_waiting" if waiting_table(connection, player, now) else "in_a_game")


def return_to_the_front(connection: Connection, table: CalledOff) -> None:
    """Gives their seeks back to those who came, and to those who still had time to when somebody else left."""
    if table.purpose != "paired":
        return
    lock_seating(connection)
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
