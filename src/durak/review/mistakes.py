"""Sums one player's marked moves over several games."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from math import sqrt
from statistics import fmean, variance

from durak.review.verdicts import Decision, ErrorKind, KindOfMistake, MarkedMove, Mistakes, Trend, cost_of

MOST_KINDS = 3
MOST_EXAMPLES = 3
LEAST_GAMES_FOR_A_TREND = 4


def mistakes_in(games: Mapping[str, Sequence[Decision]]) -> Mistakes:
    """`games` holds that player's decisions by game, the oldest first."""
    by_kind: defaultdict[ErrorKind, list[MarkedMove]] = defaultdict(list)
    for game, decisions in games.items():
        for decision in decisions:
            if decision.kind:
                by_kind[decision.kind].append(MarkedMove(game, decision))
    kinds = [
        KindOfMistake(
            kind,
            len(moves),
            round(sum(_cost(move.decision) for move in moves) / len(games), 3),
            sorted(moves, key=lambda move: -_cost(move.decision))[:MOST_EXAMPLES],
        )
        for kind, moves in by_kind.items()
    ]
    lost = [round(sum(map(_cost, decisions)), 3) for decisions in games.values()]
    costliest = sorted(kinds, key=lambda kind: -kind.lost)[:MOST_KINDS]
    marked = sum(kind.count for kind in kinds) / max(len(games), 1)
    return Mistakes(lost, round(fmean(lost or [0]), 3), _trend(lost), costliest, round(marked, 2))


def _cost(decision: Decision) -> float:
    """Only marked moves are kept on a server, so only they count."""
    return cost_of(decision) if decision.mark else 0.0


def _trend(lost: list[float]) -> Trend | None:
    if len(lost) < LEAST_GAMES_FOR_A_TREND:
        return None
    halves = lost[: len(lost) // 2], lost[len(lost) // 2 :]
    earlier, later = (round(fmean(half), 3) for half in halves)
    if abs(later - earlier) <= 2 * sqrt(variance(lost) * sum(1 / len(half) for half in halves)):
        return Trend(earlier, later, "unclear")
    return Trend(earlier, later, "better" if later < earlier else "worse")
