"""An offline table as the browser stores it. Every later release must open it."""

from msgspec import DecodeError, Raw, Struct, json

from durak.protocol.errors import Refused
from durak.protocol.state import RoomStatus
from durak.table import events as e
from durak.table.old_logs import read_entry
from durak.table.room import Room

FORMAT = 2  # format 1 has the same fields, and older events


class _Versioned(Struct):
    format: int


class _Stored(_Versioned):
    log: list[Raw]


class SavedRoom(_Versioned):
    log: list[e.Entry]
    # These follow from the log. They let the page list its tables without starting Python.
    at: float
    status: RoomStatus
    settings: e.Settings


def dumps(room: Room, log: list[e.Entry]) -> str:
    return json.encode(SavedRoom(FORMAT, log, room.active_at, room.status, room.settings)).decode()


def loads(code: str, text: str) -> tuple[Room, list[e.Entry]]:
    try:
        if json.decode(text, type=_Versioned).format > FORMAT:
            raise Refused("saved_by_newer", "A newer release saved this game.")
        log = list(map(read_entry, json.decode(text, type=_Stored).log))
        room = Room.opened(code, log[0])
        for entry in log[1:]:
            room.apply(entry)
    except (DecodeError, ValueError, LookupError, TypeError, AttributeError, AssertionError) as error:
        raise Refused("saved_damaged", f"The saved game can't be read: {type(error).__name__}") from None
    return room, log
