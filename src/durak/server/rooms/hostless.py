"""Opens a room that has everyone seated and no host, inside the transaction of the feature that wants it."""

from collections.abc import Sequence

from sqlalchemy import Connection

from durak.server.rooms import store
from durak.server.rooms.codes import new_code
from durak.server.rooms.model.events import Entry
from durak.server.rooms.model.hostless import Seating, open_room
from durak.server.rooms.model.room import Room


def open_seated(connection: Connection, order: Seating, now: float) -> str:
    """Returns its code. The room ends by itself, in the hook `game_finished` or `table_called_off`."""
    return open_all_seated(connection, [order], now)[0]


def open_all_seated(connection: Connection, orders: Sequence[Seating], now: float) -> list[str]:
    """Four statements however many there are, since moves at other tables wait for this transaction."""
    free: set[str] = set()
    while len(free) < len(orders):
        free |= store.unused(connection, {new_code() for _ in range(len(orders) - len(free))})
    codes, entries = list(free), [Entry(now, open_room(order)) for order in orders]
    store.insert(connection, [(Room.opened(code, entry), entry) for code, entry in zip(codes, entries, strict=True)])
    return codes
