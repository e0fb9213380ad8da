"""What a decision may know beyond the room and the command."""

from collections.abc import Callable

from msgspec import Struct

from durak.table import events as e


class Caller(Struct, gc=False):
    """A socket, with what its join asked for."""

    player: str
    socket: str
    auto_pass: bool = False
    sealed: str = ""  # a cut that it sent before it had a seat

    def arrival(self, seat: int) -> e.Arrived:
        return e.Arrived(seat, self.auto_pass, self.socket, self.sealed)


FindSpectator = Callable[[str], Caller | None]  # by player


class Circumstances(Struct, gc=False):
    now: float
    away_seconds: float
    find_spectator: FindSpectator
