"""Joint Elo ratings from the scores of several pairings, by the Bradley-Terry model."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from durak.arena.standings import Estimate, Z

ELO_PER_LOGIT = 400 / math.log(10)


class Pairing(NamedTuple):
    a: int
    b: int
    score: float  # A's
    games: float  # how many independent games the score is worth


def joint_ratings(bots: int, pairings: Sequence[Pairing]) -> list[Estimate]:
    """The likeliest ratings that average 0, each with a 95% interval."""
    # Every two bots start with one drawn game, which keeps a rating finite after a whitewash.
    points = (1 - np.eye(bots)) / 2
    for a, b, score, games in pairings:
        points[a, b] += games * score
        points[b, a] += games * (1 - score)
    played, strengths = points + points.T, np.zeros(bots)
    while True:
        expected = 1 / (1 + np.exp(strengths[None, :] - strengths[:, None]))
        information = played * expected * expected.T
        # The matrix is singular, since only differences count. Its pseudo-inverse keeps the average at 0.
        covariance = np.linalg.pinv(np.diag(information.sum(1)) - information, rtol=1e-10, hermitian=True)
        step = covariance @ (points - played * expected).sum(1)
        if (size := np.abs(step).max()) < 1e-7:
            break
        strengths += step / max(size, 1)  # Newton's method, held back from overshooting
    ratings, margins = ELO_PER_LOGIT * strengths, ELO_PER_LOGIT * Z * np.sqrt(covariance.diagonal())
    return [Estimate(*map(float, row)) for row in zip(ratings, ratings - margins, ratings + margins, strict=True)]
