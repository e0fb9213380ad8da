"""The skill rating. `benchmarks/rating_models.py` compares the models."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from openskill.models import BradleyTerryPart

MODEL = BradleyTerryPart()


class Skill(NamedTuple):
    mu: float
    sigma: float

    @property
    def shown(self) -> int:
        """A cautious estimate, on which a newcomer stands at 1000."""
        return max(1, round(1000 + 20 * (self.mu - 3 * self.sigma)))


NEWCOMER = Skill(MODEL.mu, MODEL.sigma)


class Standings(NamedTuple):
    places: Sequence[int]
    teams: bool = False
    quitters: Sequence[int] = ()  # the first to quit comes first, and is placed last of all


def rate(skills: Sequence[Skill], standings: Standings, model: Any = MODEL) -> list[Skill]:
    """The skills after a game, by seat."""
    places = list(standings.places)
    for order, seat in enumerate(standings.quitters):
        places[seat] = 2 * len(places) - order
    if not standings.teams:
        return _rate_sides(skills, places, model)
    # A quitter's team may still win. The quitter is rated as if it had lost, and the partners on what happened.
    after = _rate_sides(skills, standings.places[:2], model)
    for seat in standings.quitters:
        after[seat] = _rate_sides(skills, [2, 1] if seat % 2 == 0 else [1, 2], model)[seat]
    return after


def _rate_sides(skills: Sequence[Skill], places: Sequence[int], model: Any) -> list[Skill]:
    """Seats are dealt round to as many sides as there are places."""
    count = len(places)
    sides = [[model.rating(*skill) for skill in skills[side::count]] for side in range(count)]
    rated = model.rate(sides, ranks=list(places))
    by_seat = (rated[seat % count][seat // count] for seat in range(len(skills)))
    return [Skill(rating.mu, rating.sigma) for rating in by_seat]
