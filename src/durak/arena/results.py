"""What a match or a round-robin has shown so far."""

from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import Any

from durak.arena.entrants import Entrant
from durak.arena.match import Timing
from durak.arena.report import describe_match, describe_round_robin
from durak.arena.standings import Standings, figures, independent_games, times


class Results:
    """What `run` found. `print` it for the arena's report."""

    def __init__(self, entrants: Sequence[Entrant], seed: int, standings: Mapping[tuple[int, int], Standings]) -> None:
        self._entrants, self._seed, self._standings = entrants, seed, standings

    @property
    def score(self) -> float:
        """The first bot's score, from 0 to 1: the share of its opponents that it finished ahead of, with a tie as half.

        In a round-robin it is the mean of its scores against each of the others.
        """
        scores = (self._score(0, other) for other in range(1, len(self._entrants)))
        return fmean(score for score in scores if score is not None)

    def to_dict(self) -> dict[str, Any]:
        """The results in plain JSON types. Figures about play are those of the first bot, A.

        | Key | Holds |
        | --- | --- |
        | `a`, `b`, `preset`, `options`, `players`, `seed` | The match. |
        | `deals`, `games` | How much was played. The command adds `complete`, which says if that is all. |
        | `wins`, `draws`, `losses` | Games that another side lost, that nobody lost, and that A lost. |
        | `score` | As the attribute. |
        | `durak_rate`, `fair_share` | The share of games that A lost, and one over the number of sides. |
        | `elo` | A's lead, 400 × log₁₀(score ÷ (1 − score)), or None where that is infinite. |
        | `score_interval`, `durak_rate_interval`, `elo_interval` | 95% intervals, as `[low, high]`. |
        | `time` | For `a` and `b`, the time spent in `choose`, without compiling. |

        A time has a `clock`, "cpu" or for a program "real", `ms_per_decision` over all `decisions`, `ms_per_choice`
        over the `choices` that had more than one answer, and `longest_ms`. The games of one deal are alike, so an
        interval is Wilson's for the number of independent games that would vary as much as the deals did.

        A round-robin has `bots` in place of `a` and `b`, and these in place of the figures:

        | Key | Holds |
        | --- | --- |
        | `cross_table` | `cross_table[i][j]` is the score of bot `i` against bot `j`. |
        | `ratings` | Each `bot` with its `elo`, `elo_interval` and `time`. |
        | `matches` | The results of each match. Its `seed` repeats that match alone. |

        The ratings are the Bradley–Terry fit to all the matches, and average 0. Every two bots start with one drawn
        game, so a rating stays finite after a whitewash. The intervals come from the curvature of that fit.
        """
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
