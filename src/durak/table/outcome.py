"""How a game ended, for the features that act on it. `judging` makes it."""

from dataclasses import dataclass

from durak.protocol.position import Ending
from durak.protocol.state import Purpose


@dataclass(frozen=True, slots=True)
class SeatOutcome:
    player: str | None
    bot: str | None
    side: int
    """The same for partners, and otherwise the seat's own number."""
    place: int
    """From 1, and equal for a tie. Leavers come last."""
    lost: bool
    chips: int
    """Won or lost. It is 0 without a stake."""
    epaulettes: int
    walkover: bool
    """Every opponent gave up before the third bout, so there is no XP or rating to gain."""


@dataclass(frozen=True, slots=True)
class Outcome:
    game: str
    room: str
    purpose: Purpose
    tournament: str | None
    at: float
    private: bool
    seats: tuple[SeatOutcome, ...]
    left: tuple[int, ...]
    """The seats of leavers, from the first to leave."""
    absent: tuple[int, ...]
    """The seats of people who were never connected. The game counts neither for nor against them."""
    ending: Ending
    next_dealer: int
    shuffled: bool
    """False for a game from a set position, which counts for nothing."""
    hinted: bool
    seat_given: bool
    rated: bool
    first_release: bool
    """Dealt by the first release, whose ways of counting it keeps."""
    play: str
    """The cards and moves, as the JSON of a `durak.table.play.Play`."""

    @property
    def losers(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.lost]

    @property
    def among_people(self) -> bool:
        return sum(seat.player is not None for seat in self.seats) > 1

    def opponents(self, seat: int) -> list[int]:
        return [number for number, other in enumerate(self.seats) if other.side != self.seats[seat].side]


@dataclass(frozen=True, slots=True)
class CalledOff:
    """A room with no host that closed without a deal."""

    room: str
    purpose: Purpose
    tournament: str | None
    at: float
    came: tuple[str, ...]
    """The players who were there at the end."""
    no_shows: tuple[str, ...]
