"""How a game ended."""

from dataclasses import dataclass, field
from functools import cache

from durak.game.cards import members
from durak.game.core.bits import SeatSet
from durak.game.core.state import State


@dataclass(frozen=True, slots=True)
class Result:
    """How a game ended."""

    losers: tuple[int, ...]
    """The durak's seat, or all of a team's. It is empty for a draw."""
    out: tuple[int, ...]
    """The seats in the order in which they went out."""
    places: tuple[int, ...]
    """By seat, from 1, and equal for a tie. Partners share a place."""
    epaulettes: int = field(default=0, compare=False, repr=False)
    """The deck's lowest cards that the durak left uncovered: 0, 1 or 2. They change no outcome, and `==` skips them."""

    @property
    def chips(self) -> tuple[int, ...]:
        """What each seat gains when the stake is one chip."""
        others = len(self.places) - len(self.losers)
        return tuple(-others if seat in self.losers else len(self.losers) for seat in range(len(self.places)))


@cache
def seats_in(seats: SeatSet) -> tuple[int, ...]:
    return tuple(members(seats))


@cache
def clockwise(seats: SeatSet, first: int) -> tuple[int, ...]:
    """The seats of a set, going round the table from `first`."""
    return tuple(sorted(members(seats), key=lambda seat: seat < first))


def seats_out(state: State) -> tuple[int, ...]:
    if not state.out_order:
        return ()
    return tuple(int(digit, 16) - 1 for digit in f"{state.out_order:x}")


def result_of(state: State) -> Result:
    """The result of a game that is over."""
    losers, out = seats_in(state.losers), seats_out(state)
    seats = range(state.players)
    if state.teams:
        return Result(losers, out, tuple(2 if seat in losers else 1 for seat in seats), state.epaulettes)
    last = losers or seats_in(state.began_bout)
    ahead = [seat for seat in out if seat not in last]
    places = tuple(ahead.index(seat) + 1 if seat in ahead else len(ahead) + 1 for seat in seats)
    return Result(losers, out, places, state.epaulettes)
