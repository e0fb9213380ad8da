"""What the database needs to know about a room's log."""

from collections.abc import Callable
from dataclasses import dataclass

from sqlalchemy import Connection

Row = tuple[str, int, str]  # room, seq and entry

ROOM_TOPIC = "room:"  # with a room's code, the topic on which other servers hear of its new entries


@dataclass(slots=True)
class Append:
    """One entry for a room's log."""

    code: str
    seq: int
    entry: str
    also: Callable[[Connection], None] | None = None
    """Writes what follows from the entry, in the same commit, unless another server took that `seq` first."""
