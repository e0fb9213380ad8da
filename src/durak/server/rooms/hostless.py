"""Opens a room that has everyone seated and no host, inside the transaction of the feature that wants it."""

from sqlalchemy import Connection

from durak.server.rooms import store
from durak.server.rooms.codes import new_code
from durak.server.rooms.model.events import Entry
from durak.server.rooms.model.hostless import Seating, open_room
from durak.server.rooms.model.room import Room


def open_seated(connection: Connection, order: Seating, now: float) -> str:
    """Returns its code. The room ends by itself, in the hook `game_finished` or `table_called_off`."""
    entry = Entry(now, open_room(order))
    while store.exists(connection, code := new_code()):
        pass
    store.insert(connection, Room.opened(code, entry), entry)
    return code
