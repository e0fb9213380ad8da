"""The chance after each move of a position. A review, a second try, a hint and advice all take theirs from here.

A chance belongs to the position as one seat sees it, with good play on all sides from there on. Where nothing is
hidden, the solver proves what it can. Every other move is played out on the same deals as its rivals, and its chance is
taken from its mean score. Nothing of the game's history or of its players goes in.
"""

import math
import time
from collections.abc import Iterable
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from durak.bots.outcomes import DRAWN, LOST, UNKNOWN, WON
from durak.bots.solving import solve_moves
from durak.game import View
from durak.game.core.bits import MoveCode
from durak.game.setup import rng_for
from durak.review.deals import hides_nothing, seen_in
from durak.review.playouts import Playouts
from durak.review.suits import StandardSuits
from durak.review.verdicts import Forced

SOLVER_NODES = 2_000_000  # at effort 1
LATE_WORK = 2  # times the usual, late in a game, where playouts are dearer and moves matter most
LEAST_DEALS = 8
FIRST_ROUND, LARGEST_ROUND = 32, 256  # of deals, after each of which trailing moves are dropped
DROPPING_ERRORS = 3.0  # a move that trails by this many standard errors is tried no further
TRUST = 0.96  # playouts are a little too sure either way, and only a proof should give 0 or 1
# Masters make more of an early lead than the network does. So the log odds grow by this share for each card in the
# talon between these two sizes. It was fitted to games between masters.
EARLY_GAIN, EARLY_TALON = 0.015, (6, 24)

FORCED: dict[int, Forced] = {WON: "win", DRAWN: "draw", LOST: "loss"}


class Estimates:
    """Work is counted and not timed, so the same calls with the same seed give the same figures."""

    def __init__(self, view: View, seed: int | None = 0) -> None:
        assert view.seat is not None
        seen = seen_in(view)
        self._view, self._seat, self._seed = view, view.seat, rng_for(seed).getrandbits(63)
        self._suits = StandardSuits(seen)
        self._seen = self._suits.state(seen)
        self._gain = 1 + EARLY_GAIN * (min(max(seen.talon_size, EARLY_TALON[0]), EARLY_TALON[1]) - EARLY_TALON[0])
        self._standard: dict[MoveCode, MoveCode] = {}
        # These go by a move's standard form.
        self._proved: dict[MoveCode, int] = {}
        self._scores: dict[MoveCode, NDArray[np.float64]] = {}  # on the first so many deals
        self._running: list[MoveCode] = []  # those that have had every deal

    def prove(self, moves: Iterable[MoveCode], effort: float, *, every: bool = False) -> None:
        """Solves what can be solved. Unless `every` is set, it stops at the first move that wins."""
        if hides_nothing(self._view):
            nodes = round(SOLVER_NODES * effort)
            outcomes = solve_moves(self._seen, self._seat, map(self._key, moves), nodes, every=every)
            self._proved |= {move: outcome for move, outcome in outcomes.items() if outcome != UNKNOWN}

    def play_out(
        self,
        moves: Iterable[MoveCode],
        work: float,
        *,
        leaders: int = 1,
        kept: Iterable[MoveCode] = (),
        deadline: float = math.inf,
    ) -> None:
        """Adds deals for that much work, or until `deadline`. The `leaders` best and the `kept` are never dropped."""
        self._running = sorted({*map(self._key, moves)})
        if not self._running:
            return
        work = self._playouts.work + work * (LATE_WORK if self._playouts.learns else 1)
        kept = {*map(self._key, kept)}
        deals = max(LEAST_DEALS, *map(len, self._scores.values()), 0)
        for move in self._running:
            self._catch_up(move, deals)
        while self._playouts.work < work and time.monotonic() < deadline:
            more = min(max(deals // 2, FIRST_ROUND - deals), LARGEST_ROUND)
            scores = self._playouts.scores(self._running, range(deals, deals + more), work)
            for move, column in zip(self._running, scores.T, strict=True):
                self._scores[move] = np.concatenate([self._scores[move], column])
            deals += len(scores)
            ranked = sorted(self._running, key=lambda move: -self._scores[move].sum())
            for move in ranked[leaders:]:
                gaps = self._gaps(ranked[0], move)
                if move not in kept and gaps.mean() > DROPPING_ERRORS * _standard_error(gaps):
                    self._running.remove(move)

    def add(self, move: MoveCode) -> None:
        """Tries one more move on all the deals so far, and leaves the others' figures as they are."""
        self._catch_up(self._key(move), max(LEAST_DEALS, *map(len, self._scores.values()), 0))

    def are_the_same(self, move: MoveCode, other: MoveCode) -> bool:
        """Whether they differ at most by two suits that could change places."""
        return self._key(move) == self._key(other)

    def forced(self, move: MoveCode) -> Forced | None:
        return FORCED.get(self._proved.get(self._key(move), UNKNOWN))

    def chance(self, move: MoveCode) -> float:
        if self.forced(move):
            return self._proved[self._key(move)] / 2
        share = 0.5 + TRUST * (min(max(self.score(move), 0), 1) - 0.5)
        return 1 / (1 + math.pow((1 - share) / share, self._gain))

    def score(self, move: MoveCode) -> float:
        """Its mean in playouts, by its gap to the leader: a dropped move's own deals may have been lucky ones."""
        leader = max(self._running or self._scores, key=lambda move: self._scores[move].sum())
        return float(self._scores[leader].mean() - self._gaps(leader, self._key(move)).mean())

    def error(self, move: MoveCode) -> float:
        """One standard error of its chance."""
        return 0.0 if self.forced(move) else self._gain * _standard_error(self._scores[self._key(move)])

    def error_of_gap(self, move: MoveCode, other: MoveCode) -> float:
        if self.forced(move) or self.forced(other):
            return self.error(move) + self.error(other)
        gaps = self._gaps(self._key(move), self._key(other))
        return self._gain * (_error_while_learning if self._playouts.learns else _standard_error)(gaps)

    @cached_property
    def _playouts(self) -> Playouts:
        return Playouts(self._seen, self._seat, self._view.hand_sizes, self._seed)

    def _key(self, move: MoveCode) -> MoveCode:
        if move not in self._standard:
            self._standard[move] = self._suits.move(move)
        return self._standard[move]

    def _catch_up(self, move: MoveCode, deals: int) -> None:
        scores = self._scores.get(move, np.zeros(0))
        if len(scores) < deals:
            self._scores[move] = np.append(scores, self._playouts.scores([move], range(len(scores), deals)))

    def _gaps(self, move: MoveCode, other: MoveCode) -> NDArray[np.float64]:
        shared = min(len(self._scores[move]), len(self._scores[other]))
        return self._scores[move][:shared] - self._scores[other][:shared]


def _standard_error(scores: NDArray[np.float64]) -> float:
    """A few deals can all agree by luck, hence the floor."""
    return max(float(scores.std(ddof=1)) / len(scores) ** 0.5, 1 / len(scores))


def _error_while_learning(scores: NDArray[np.float64]) -> float:
    """Playouts that learn from each other drift, which shows only between long runs of them."""
    runs = np.array([run.mean() for run in np.array_split(scores, LEAST_DEALS)])
    return max(_standard_error(scores), float(runs.std(ddof=1)) / len(runs) ** 0.5)
