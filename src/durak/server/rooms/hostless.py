"""Opens rooms that have everyone seated and no host, inside the transaction of the feature that wants them."""

from collections.abc import Sequence

from sqlalchemy import Connection

from durak.server.rooms import store
from durak.server.rooms.codes import new_code
from durak.server.rooms.listing import unused_codes
from durak.table.events import Entry
from durak.table.hostless import Seating, open_room
from durak.table.room import Room


def open_seated(connection: Connection, orders: Sequence[Seating], now: float) -> list[str]:
    """Returns their codes. Each room ends by itself, with an `Outcome` or `CalledOff`.

    It takes four statements however many there are, since moves at other tables wait for this transaction.
    """
    free: set[str] = set()
    while len(free) < len(orders):
        free |= unused_codes(connection, {new_code() for _ in range(len(orders) - len(free))})
    codes, entries = list(free), [Entry(now, open_room(order)) for order in orders]
    store.insert(connection, [(Room.opened(code, entry), entry) for code, entry in zip(codes, entries, strict=True)])
    return codes
