"""Weighs the moves of a position by playing each of them on the same sampled deals."""

import threading
from dataclasses import dataclass
from random import Random
from typing import Any

import numpy as np

from durak.bots.choices import is_endgame
from durak.bots.compiled.beliefs import MOST_MOMENTS, load_past
from durak.bots.compiled.layout import new
from durak.bots.compiled.playouts import TRIAL, try_moves
from durak.bots.network.layers import load_weights
from durak.bots.past import NEVER, retrace
from durak.bots.solving import fresh_solver
from durak.game import View

_threads = threading.local()


@dataclass(frozen=True)
class Plan:
    """The settings of a search."""

    uses_network: bool = True
    work: int = 1_800_000  # at effort 1; about ten of these take a microsecond
    bouts: int = 4  # that a playout finishes before the value head takes over
    late_talon: int = 3  # from this size down, playouts run to the end
    solver_nodes: int = 3000  # for the endgame of such a playout
    swaps: int = 4  # of cards in the made-up past, between one deal and the next
    moments: int = MOST_MOMENTS
    heat: float = 1.1
    bluff: float = 0.1
    prior: float = 0.0025  # the score that one unit of the policy's logit is taken to be worth


class Search:
    """Holds a growing table of scores, with a row for each deal and a column for each move still in the running."""

    def __init__(self, view: View, seat: int, plan: Plan, moves: list[int], random: Random) -> None:
        if not hasattr(_threads, "trial"):
            _threads.trial = new(TRIAL)
        self._trial = trial = _threads.trial
        past = retrace(view, plan.moments)
        load_past(trial.belief, past, seat)
        trial.belief.heat, trial.belief.bluff = plan.heat, plan.bluff
        trial.policy.uses_network, trial.policy.work = plan.uses_network, 0
        trial.dice.seed = random.getrandbits(64)

        state = past.now
        duel = state.playing.bit_count() == 2
        to_the_end = not plan.uses_network or (duel and state.talon_size <= plan.late_talon)
        trial.last_bout = NEVER if to_the_end else state.bout + plan.bouts - 1
        trial.solver_nodes = plan.solver_nodes if state.talon_size <= plan.late_talon else 0
        trial.own_heat = trial.others_heat = 0.0
        if is_endgame(state):
            # Best play has been searched already. What is left to find is where a fallible opponent goes wrong.
            trial.solver_nodes, trial.own_heat, trial.others_heat = 0, 0.5, 2.0

        self._solver, self._swaps = fresh_solver(32 * plan.solver_nodes), plan.swaps
        self.moves = moves
        self.scores = np.zeros((0, len(moves)))
        # The made-up past starts in plain order, which the chain has to forget.
        self._try([], 1, 100 * state.players, NEVER)
        self._try([], 16, 3 * state.players, NEVER)

    @property
    def work(self) -> int:
        return int(self._trial.policy.work)

    def add_deals(self, deals: int, work: int) -> None:
        """Tries the moves on more deals, but stops once the search as a whole has done `work`."""
        self.scores = np.concatenate([self.scores, self._try(self.moves, deals, self._swaps, work)])

    def keep(self, wanted: Any) -> None:
        self.moves = [move for move, kept in zip(self.moves, wanted, strict=True) if kept]
        self.scores = self.scores[:, wanted]

    def errors(self, place: int) -> Any:
        """The standard error of each move's gap to the move at `place`.

        Successive deals share most of their hands, so the error is taken from the means of runs of deals.
        """
        gaps = self.scores - self.scores[:, place, None]
        runs = min(len(gaps), 16)
        if runs < 2:
            return np.ones(len(self.moves))
        means = gaps[: len(gaps) // runs * runs].reshape(runs, -1, len(self.moves)).mean(1)
        return means.std(0, ddof=1) / runs**0.5

    def _try(self, moves: list[int], deals: int, swaps: int, work: int) -> Any:
        scores = np.zeros((deals, len(moves)))
        done = try_moves(self._trial, load_weights(), self._solver, np.array(moves, np.int64), swaps, work, scores)
        return scores[:done]
