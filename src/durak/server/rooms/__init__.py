"""Tables on a server: `durak.table`'s runner, with a stored log, sockets, timers and the bots' threads.

This is the entrance, and other features import nothing else of the package. A function that takes a `Connection` runs
inside the caller's transaction. `app[ROOMS]` has the rooms that are in this server's memory.
"""

from durak.server.rooms.busy import busy_tables, lock_seating, refuse_if_playing
from durak.server.rooms.codes import new_code, read_code
from durak.server.rooms.guessing import counting_wrong_codes, is_guessing
from durak.server.rooms.hostless import open_seated
from durak.server.rooms.listing import RoomRow, find_room, open_tables, room_exists, summary_of, tables_of
from durak.server.rooms.registry import ROOMS, RoomRegistry
from durak.server.rooms.routes import setup

__all__ = [
    "ROOMS",
    "RoomRegistry",
    "RoomRow",
    "busy_tables",
    "counting_wrong_codes",
    "find_room",
    "is_guessing",
    "lock_seating",
    "new_code",
    "open_seated",
    "open_tables",
    "read_code",
    "refuse_if_playing",
    "room_exists",
    "setup",
    "summary_of",
    "tables_of",
]
