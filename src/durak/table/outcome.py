"""How a game ended, for the features that act on it. `judging` makes it."""

from dataclasses import dataclass, field

from durak.protocol.bots import is_bot_account
from durak.protocol.position import Ending
from durak.protocol.state import Purpose
from durak.table.luck import Luck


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
    idle: bool = False
    """A bot or the clock made over half of their decisions. Even a win then gains no XP or rating."""
    luck: Luck = field(default_factory=Luck)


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
    play: str
    """The cards and moves, as the JSON of a `Play`, for `read_play`."""
    leaving_counts: bool = True
    """False for an old game that goes by its cards alone, whoever left."""
    ratings: dict[str, tuple[int, int]] = field(default_factory=dict)
    """By player, the rating before and after. It is no part of the log: whoever stores the game fills it in."""

    @property
    def losers(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.lost]

    @property
    def among_people(self) -> bool:
        return sum(seat.player is not None and not is_bot_account(seat.player) for seat in self.seats) > 1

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
