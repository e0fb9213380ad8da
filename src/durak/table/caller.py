"""What a decision may know beyond the room and the command."""

from collections.abc import Callable
from typing import NamedTuple

from durak.table import events as e


class Caller(NamedTuple):
    player: str
    socket: str
    auto_pass: bool

    def arrival(self, seat: int) -> e.Arrived:
        return e.Arrived(seat, self.auto_pass, self.socket)


class Circumstances(NamedTuple):
    now: float
    away_seconds: float
    find_spectator: Callable[[str], Caller | None]  # by player
