"""The skill rating. `benchmarks/rating_models.py` compares the models."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from openskill.models import BradleyTerryPart

from durak.table.outcome import Outcome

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


def skills_after(outcome: Outcome, skills: Mapping[int, Skill]) -> dict[int, Skill]:
    """By seat, the skills that a rated game changes. A seat that `skills` lacks is a deleted profile's."""
    teams = any(seat.side != number for number, seat in enumerate(outcome.seats))
    # Somebody who never came is left out of the game, unless a team needs their seat.
    seats = [number for number in range(len(outcome.seats)) if teams or number not in outcome.absent]
    if len(seats) < 2:
        return {}
    before = [skills.get(number, NEWCOMER) for number in seats]
    places = [1 + outcome.seats[number].lost if teams else outcome.seats[number].place for number in seats]
    leavers = [seats.index(number) for number in outcome.left if number in seats]
    after = rate(before, Standings(places, teams, leavers))
    if not outcome.leaving_counts:
        return {number: after[number] for number in skills}
    for leaver in leavers[1:]:  # each is rated as the very last, whoever left sooner
        others = [other for other in leavers if other != leaver]
        after[leaver] = rate(before, Standings(places, teams, [leaver, *others]))[leaver]
    changed = {}
    for number, old, new in zip(seats, before, after, strict=True):
        beat_the_absent = teams and any(other in outcome.absent for other in outcome.opponents(number))
        seat = outcome.seats[number]
        may_gain = not (number in outcome.left or seat.walkover or seat.idle or beat_the_absent)
        gains = new.mu > old.mu or new.shown > old.shown
        if number in skills and number not in outcome.absent and (may_gain or not gains):
            changed[number] = new
    return changed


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
