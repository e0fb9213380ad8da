"""Points for a game, and standings from the games so far. An entrant is a number, and a bot is None."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Sequence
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
    place: int | None  # from 1, equal for a tie, and None for somebody who has not played
    points: int
    tiebreak: float
    rounds: dict[int, int]  # the points of each round that they came to


def standings(entrants: Iterable[int], tables: Sequence[Table]) -> list[Score]:
    """Best first. Everyone who sat at one of the tables must be among the entrants.

    The tie-break is the mean points of the people played against, each counted once for every game. A round that such
    an opponent missed counts as a draw, so that nobody pays for an opponent who went home.
    """
    rounds: dict[int, dict[int, int]] = {entrant: {} for entrant in entrants}
    opponents: defaultdict[int, list[int]] = defaultdict(list)
    attended: Counter[int] = Counter()
    for table in tables:
        for seat, entrant in table.people():
            if table.finishes and table.finishes[seat].no_show:
                continue
            attended[entrant] += 1
            if table.finishes:
                rounds[entrant][table.round] = table.points(seat)
                opponents[entrant] += table.people_against(seat)
    begun = max((table.round for table in tables), default=0)
    points = {entrant: sum(earned.values()) for entrant, earned in rounds.items()}
    strength = {entrant: own + (begun - attended[entrant]) * POINT // 2 for entrant, own in points.items()}
    merit = {
        entrant: (own, Fraction(sum(strength[other] for other in opponents[entrant]), len(opponents[entrant]) or 1))
        for entrant, own in points.items()
        if rounds[entrant]
    }
    order = sorted(merit, key=merit.__getitem__, reverse=True)
    # Those who are in their first game come before those who have not turned up.
    unplaced = sorted((entrant for entrant in rounds if entrant not in merit), key=lambda entrant: -attended[entrant])
    return [
        Score(entrant, place, points[entrant], float(merit[entrant][1]), rounds[entrant])
        for entrant, place in zip(order, places_of([merit[entrant] for entrant in order]), strict=True)
    ] + [Score(entrant, None, 0, 0.0, {}) for entrant in unplaced]


def places_of(merits: Sequence[object]) -> list[int]:
    """The place of each, given the best first. Equal ones share a place."""
    places: list[int] = []
    for index, merit in enumerate(merits):
        places.append(places[-1] if index and merit == merits[index - 1] else index + 1)
    return places


def without(scores: Sequence[Score], removed: Container[int]) -> list[Score]:
    """The removed lose their places and go last, and the others move up."""
    kept = [score for score in scores if score.place and score.entrant not in removed]
    places = places_of([score.place for score in kept])
    return [
        *(score._replace(place=place) for score, place in zip(kept, places, strict=True)),
        *(score for score in scores if not score.place and score.entrant not in removed),
        *(score._replace(place=None) for score in scores if score.entrant in removed),
    ]


def duraks(scores: Sequence[Score], rounds: int) -> set[int]:
    """The last of those who played every round: several if they tie, and nobody if that place is the first."""
    regulars = {score.entrant: score.place for score in scores if score.place and len(score.rounds) == rounds}
    last = max(regulars.values(), default=1)
    return {entrant for entrant, place in regulars.items() if place == last > 1}
