"""Points for a game, and standings from the games so far. An entrant is a number, and a bot is None."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple

from msgspec import Struct

# Points are whole multiples of 1/POINT, so that equal sums are equal. It divides into halves for 1 to 9 opponents.
POINT = 5040


class Finish(Struct, frozen=True, omit_defaults=True):
    """How one seat's game ended. This is stored."""

    place: int
    left: bool = False
    no_show: bool = False

    @property
    def forfeited(self) -> bool:
        return self.left or self.no_show


class Table(NamedTuple):
    round: int
    seats: Sequence[int | None]
    teams: bool
    finishes: Sequence[Finish] | None  # by seat, or None while the game goes on

    def opponents(self, seat: int) -> list[int]:
        """Their seats. Partners sit in every second seat."""
        sides = 2 if self.teams else len(self.seats)
        return [other for other in range(len(self.seats)) if other % sides != seat % sides]

    def people(self) -> list[tuple[int, int]]:
        """Each seat that an entrant holds, with that entrant."""
        return [(seat, entrant) for seat, entrant in enumerate(self.seats) if entrant is not None]

    def people_against(self, seat: int) -> list[int]:
        return [entrant for other in self.opponents(seat) if (entrant := self.seats[other]) is not None]

    def points(self, seat: int) -> int:
        """The share of its opponents that this seat finished ahead of, with a tie as half."""
        assert self.finishes is not None
        own, others = self.finishes[seat], [self.finishes[other] for other in self.opponents(seat)]
        if own.forfeited:
            return 0
        halves = sum(2 if other.forfeited or other.place > own.place else other.place == own.place for other in others)
        return POINT * halves // (2 * len(others))


class Score(NamedTuple):
    entrant: int
    place: int  # from 1, equal for a tie
    points: int
    tiebreak: Fraction  # the mean points of the people played against
    rounds: dict[int, int]  # the points of each round that they came to


def standings(entrants: Iterable[int], tables: Iterable[Table]) -> list[Score]:
    """Best first. Everyone who sat at one of the tables must be among the entrants."""
    rounds: dict[int, dict[int, int]] = {entrant: {} for entrant in entrants}
    opponents: defaultdict[int, list[int]] = defaultdict(list)
    for table in tables:
        for seat, entrant in table.people():
            if table.finishes and not table.finishes[seat].no_show:
                rounds[entrant][table.round] = table.points(seat)
                opponents[entrant] += table.people_against(seat)
    points = {entrant: sum(earned.values()) for entrant, earned in rounds.items()}
    merit = {
        entrant: (own, Fraction(sum(points[other] for other in opponents[entrant]), len(opponents[entrant]) or 1))
        for entrant, own in points.items()
    }
    scores: list[Score] = []
    for entrant in sorted(merit, key=merit.__getitem__, reverse=True):
        tied = scores and merit[scores[-1].entrant] == merit[entrant]
        scores.append(Score(entrant, scores[-1].place if tied else len(scores) + 1, *merit[entrant], rounds[entrant]))
    return scores


def duraks(scores: Sequence[Score], rounds: int) -> set[int]:
    """The last of those who played every round: several if they tie, and nobody if that place is the first."""
    regulars = [score for score in scores if len(score.rounds) == rounds]
    last = max((score.place for score in regulars), default=1)
    return {score.entrant for score in regulars if score.place == last > 1}
