"""What lasts in a room from game to game: its settings, who sits where, and their tally."""

from dataclasses import dataclass, field

from durak.protocol.state import Purpose
from durak.server.rooms.model.events import Settings
from durak.server.rooms.model.seat import Seat


@dataclass(eq=False)
class Table:
    code: str
    purpose: Purpose
    settings: Settings
    host: str | None
    seats: list[Seat | None] = field(default_factory=list)
    games: int = 0
    removed: set[str] = field(default_factory=set)
    former: dict[str, Seat] = field(default_factory=dict)  # so that getting up and sitting down again wipes no debt

    def people(self) -> list[tuple[int, Seat]]:
        return [(number, seat) for number, seat in enumerate(self.seats) if seat and seat.is_person]

    def seat_of(self, player: str | None) -> int | None:
        for number, seat in enumerate(self.seats):
            if seat and player and seat.player == player and not seat.left:
                return number
        return None

    def at(self, number: int) -> Seat:
        seat = self.seats[number]
        assert seat is not None
        return seat

    def has_company(self, number: int | None) -> bool:
        """Whether a person in any other seat is connected."""
        own = None if number is None else self.seats[number]
        return any(seat and seat.socket and seat is not own for seat in self.seats)
