"""A client's share in each shuffle: it seals a random value, and opens it once all else about the deal is fixed."""

from dataclasses import dataclass
from typing import Any

from durak.fairness import hashed, new_value
from durak.protocol.commands import Options
from durak.protocol.state import RoomState

MOST_KEPT = 1000


@dataclass(frozen=True)
class Cut:
    """What a client saved before it opened its cut. `durak verify` checks a game's record against it."""

    hash: str
    """Of the server's secret: `--shuffle HASH`."""
    seat: int
    value: str
    """With the seat: `--cut SEAT:VALUE`."""
    sealed: tuple[str, ...]
    """By seat, the hash of its value, or "" for none."""
    dealer: int | None
    """None if the dealer was to be drawn by lot."""
    players: tuple[str | None, ...]
    """By seat, the player's id, or None for Elektronik."""
    rules: Options


class Cutter:
    def __init__(self) -> None:
        self.opened: dict[str, Cut] = {}  # by game
        self._unopened: dict[str, str] = {}  # each value, by its hash

    def seal(self) -> str:
        value = new_value()
        _keep(self._unopened, hashed(value), value)
        return hashed(value)

    def open(self, room: RoomState) -> str | None:
        """The value to reveal for the room's shuffle, if it holds one of ours. No other shuffle gets that value."""
        shuffle, seat = room.shuffle, room.seat
        if shuffle is None or seat is None:
            return None
        if saved := self.opened.get(shuffle.game):  # the answer was lost with its connection
            return saved.value if (saved.hash, saved.sealed) == (shuffle.hash, tuple(shuffle.sealed)) else None
        if value := self._unopened.pop(shuffle.sealed[seat], None):
            players = tuple(each.player if each else None for each in room.seats)
            cut = Cut(shuffle.hash, seat, value, tuple(shuffle.sealed), shuffle.dealer, players, room.rules)
            _keep(self.opened, shuffle.game, cut)
        return value


def _keep(latest: dict[str, Any], key: str, value: object) -> None:
    latest[key] = value
    if len(latest) > MOST_KEPT:
        del latest[next(iter(latest))]
