"""What the deals played so far say about the two bots."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from statistics import NormalDist, fmean
from typing import Any, NamedTuple

from durak.arena.entrants import Entrant
from durak.arena.match import Clock, Deal, Match, Timing
from durak.arena.programs import ProgramEntrant
from durak.game import Result

Z = NormalDist().inv_cdf(0.975)


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


def independent_games(deals: Sequence[float], games_per_deal: int) -> float:
    """What each deal's share is worth in all. The games of one deal are alike, so the spread between deals decides."""
    mean = fmean(deals)
    coin = mean * (1 - mean)
    # Starts from the spread of independent games, or a few deals that happen to agree would claim certainty.
    spread = (coin / games_per_deal + sum((deal - mean) ** 2 for deal in deals)) / len(deals)
    return len(deals) * coin / spread if coin else len(deals)


def estimate(deals: Sequence[float], games_per_deal: int) -> Estimate:
    """The mean of each deal's share, with a 95% interval.

    Wilson's interval stays within 0 and 1, and keeps a width when a bot never loses.
    """
    mean = fmean(deals)
    coin, pull = mean * (1 - mean), Z * Z / independent_games(deals, games_per_deal)
    centre, margin = mean + pull / 2, math.sqrt(pull * coin + pull * pull / 4)
    low, high = (centre - margin) / (1 + pull), (centre + margin) / (1 + pull)
    return Estimate(mean, low if mean > 0 else 0.0, high if mean < 1 else 1.0)


def elo_of(score: float) -> float:
    if score in (0, 1):
        return math.inf if score else -math.inf
    return 400 * math.log10(score / (1 - score))


def score_of(result: Result, side: int, sides: int) -> float:
    """The share of the other sides that this one finished ahead of. A tie counts half."""
    own = result.places[side]
    return fmean(
        (own < place) + (own == place) / 2 for other, place in enumerate(result.places[:sides]) if other != side
    )


@dataclass(slots=True)
class Standings:
    match: Match
    deals: list[Deal] = field(default_factory=list)

    @property
    def games(self) -> int:
        return len(self.deals) * self.match.sides

    def scores(self) -> list[float]:
        """A's score in each deal."""
        sides = self.match.sides
        return [fmean(score_of(result, side, sides) for side, result in enumerate(deal.results)) for deal in self.deals]

    def summary(self) -> dict[str, Any]:
        """The report, in the form of its JSON. Figures about play are A's."""
        match, sides = self.match, self.match.sides
        scores, losses, draws = self.scores(), [], 0
        timing_a, timing_b = Timing(), Timing()
        for deal in self.deals:
            losses.append(sum(side in result.losers for side, result in enumerate(deal.results)))
            draws += sum(not result.losers for result in deal.results)
            timing_a.add(deal.timing_a)
            timing_b.add(deal.timing_b)
        score = estimate(scores, sides) if scores else None
        durak_rate = estimate([lost / sides for lost in losses], sides) if losses else None
        return {
            "a": match.a.label,
            "b": match.b.label,
            "preset": match.rules.name,
            "options": match.rules.options(),
            "players": match.players,
            "seed": match.seed,
            "deals": len(self.deals),
            "games": self.games,
            "wins": self.games - draws - sum(losses),
            "draws": draws,
            "losses": sum(losses),
            **figures("score", score),
            **figures("durak_rate", durak_rate),
            "fair_share": 1 / sides,
            **figures("elo", Estimate(*map(elo_of, score)) if score else None),
            "time": {"a": times(match.a, timing_a), "b": times(match.b, timing_b)},
        }


def figures(name: str, figure: Estimate | None) -> dict[str, Any]:
    # JSON has no infinity.
    value, low, high = [number if math.isfinite(number) else None for number in figure or [math.nan] * 3]
    return {name: value, f"{name}_interval": [low, high]}


def times(entrant: Entrant, timing: Timing) -> dict[str, Any]:
    return {
        "clock": "real" if isinstance(entrant, ProgramEntrant) else "cpu",
        "decisions": timing.decisions.count,
        "ms_per_decision": _mean_ms(timing.decisions),
        "choices": timing.choices.count,
        "ms_per_choice": _mean_ms(timing.choices),
        "longest_ms": 1000 * timing.decisions.longest,
    }


def _mean_ms(clock: Clock) -> float | None:
    return 1000 * clock.seconds / clock.count if clock.count else None
