"""An offline table as the browser stores it. Every later release must open it, so only add fields with defaults."""

from msgspec import DecodeError, Struct, json

from durak.protocol.errors import Refused
from durak.protocol.state import RoomStatus
from durak.table import events as e
from durak.table.room import Room

FORMAT = 1


class _Versioned(Struct):
    format: int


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
        log = json.decode(text, type=SavedRoom).log
        room = Room.opened(code, log[0])
        for entry in log[1:]:
            room.apply(entry)
    except (DecodeError, ValueError, LookupError, AssertionError) as error:
        raise Refused("saved_damaged", f"The saved game can't be read: {type(error).__name__}") from None
    return room, log
