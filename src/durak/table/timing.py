"""What the agenda is made of."""

from collections.abc import Callable
from typing import NamedTuple

from msgspec import Struct

from durak.table import events as e
from durak.table.room import Room


class Timing(NamedTuple):
    pace: float  # multiplies the waits of bots and automatic passes
    away_seconds: float


class Item(Struct, gc=False):
    """Something that will happen at the time `due`, unless somebody acts first."""

    due: float
    seat: int
    event: e.Event | Callable[[Room], list[e.Event]] | None
    """A function where the events are worked out only once they are due, and None for a bot that is yet to think."""
