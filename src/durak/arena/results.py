"""What a match or a round-robin has shown so far."""

from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import Any

from durak.arena.entrants import Entrant
from durak.arena.match import Timing
from durak.arena.report import describe_match, describe_round_robin
from durak.arena.standings import Standings, figures, independent_games, times


class Results:
    """`print` it for the arena's report, or take `to_dict()` for its JSON."""

    def __init__(self, entrants: Sequence[Entrant], seed: int, standings: Mapping[tuple[int, int], Standings]) -> None:
        self._entrants, self._seed, self._standings = entrants, seed, standings

    def to_dict(self) -> dict[str, Any]:
        matches = [standings.summary() for standings in self._standings.values()]
        if len(self._entrants) == 2:
            return matches[0]
        bots = range(len(self._entrants))
        return {
            "bots": [entrant.label for entrant in self._entrants],
            **{key: matches[0][key] for key in ("preset", "options", "players")},
            "seed": self._seed,
            "deals": sum(match["deals"] for match in matches),
            "games": sum(match["games"] for match in matches),
            "cross_table": [[self._score(bot, other) for other in bots] for bot in bots],
            "ratings": self._ratings(),
            "matches": matches,
        }

    def _score(self, bot: int, other: int) -> float | None:
        scores = [
            score if (a, b) == (bot, other) else 1 - score
            for (a, b), standings in self._standings.items()
            if {a, b} == {bot, other}
            for score in standings.scores()
        ]
        return fmean(scores) if scores else None

    def _ratings(self) -> list[dict[str, Any]]:
        from durak.arena.ratings import Pairing, joint_ratings  # loads NumPy

        pairings, timings = [], [Timing() for _ in self._entrants]
        for (a, b), standings in self._standings.items():
            if scores := standings.scores():
                pairings.append(Pairing(a, b, fmean(scores), independent_games(scores, standings.match.sides)))
            for deal in standings.deals:
                timings[a].add(deal.timing_a)
                timings[b].add(deal.timing_b)
        ratings = joint_ratings(len(self._entrants), pairings)
        return [
            {"bot": entrant.label, **figures("elo", rating), "time": times(entrant, timing)}
            for entrant, rating, timing in zip(self._entrants, ratings, timings, strict=True)
        ]

    def __repr__(self) -> str:
        describe = describe_match if len(self._entrants) == 2 else describe_round_robin
        return describe(self.to_dict(), self._standings[0, 1].match)
