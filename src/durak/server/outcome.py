"""How a game ended, for the features that act on it. `rooms.model.judging` makes it, and `hooks` hands it out."""

from dataclasses import dataclass

from durak.protocol.state import Purpose


@dataclass(frozen=True, slots=True)
class SeatOutcome:
    player: str | None
    bot: str | None
    side: int
    """The same for partners, and otherwise the seat's own number."""
    place: int
    """From 1, and equal for a tie."""
    lost: bool
    chips: int
    """Won or lost. It is 0 without a stake."""


@dataclass(frozen=True, slots=True)
class Outcome:
    game: str
    room: str
    purpose: Purpose
    at: float
    private: bool
    seats: tuple[SeatOutcome, ...]
    left: tuple[int, ...]
    """The seats of leavers, from the first to leave."""
    next_dealer: int
    shuffled: bool
    """False for a game from a set position, which counts for nothing."""
    hinted: bool
    rated: bool
    play: str
    """The cards and moves, as the JSON of a `rooms.model.play.Play`."""

    @property
    def losers(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.lost]

    @property
    def among_people(self) -> bool:
        return sum(seat.player is not None for seat in self.seats) > 1

    def opponents(self, seat: int) -> list[int]:
        return [number for number, other in enumerate(self.seats) if other.side != self.seats[seat].side]
