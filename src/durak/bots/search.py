"""Weighs the moves of a position by playing each of them on the same sampled deals."""

import threading
from dataclasses import dataclass
from random import Random
from typing import Any

import numpy as np

from durak.bots.choices import REWARD, is_endgame
from durak.bots.compiled.beliefs import MOST_PAST_MOVES, load_history
from durak.bots.compiled.layout import new
from durak.bots.compiled.playouts import WORKSPACE, try_moves
from durak.bots.compiled.weights import packed_weights
from durak.bots.history import NEVER, reconstruct_history
from durak.bots.solving import cleared_solver
from durak.game import View
from durak.game.core.bits import MoveCode

_threads = threading.local()


@dataclass(frozen=True)
class SearchSettings:
    work: int = 2_000_000  # the budget at effort 1, in the units of `POLICY.work`
    bouts: int = 4  # that a playout finishes before the value head takes over
    late_talon: int = 3  # from this size down, playouts run to the end
    solver_nodes: int = 2000  # for the endgame of such a playout
    margin: float = 2.5  # the logit from which that solver trusts a guess, or 0 for never
    uses_tree: bool = False  # whether late playouts learn from each other
    duel_tree_talon: int = 6  # with two players in, they do from this size down
    chain_steps: int = 4  # of the Metropolis chain, between one deal and the next
    past_moves: int = MOST_PAST_MOVES  # how many of the others' latest moves are read
    temperature: float = 1.1  # of the policy that other players are taken to follow
    noise: float = 0.1  # the share of their moves that may be anything, such as a bluff
    prior: float = 0.0025  # the score that one unit of the policy's logit is taken to be worth


class Search:
    """Holds a growing table of scores, with a row for each deal and a column for each move still in the running."""

    def __init__(
        self,
        view: View,
        seat: int,
        settings: SearchSettings,
        moves: list[MoveCode],
        random: Random,
        is_solved: bool = False,
    ) -> None:
        """`is_solved` says that the solver has found all these moves to end alike under best play."""
        if not hasattr(_threads, "workspace"):
            _threads.workspace = new(WORKSPACE)
        self._workspace = workspace = _threads.workspace
        history = reconstruct_history(view, settings.past_moves)
        load_history(workspace.belief, history, seat)
        workspace.belief.temperature, workspace.belief.noise = settings.temperature, settings.noise
        workspace.aim, workspace.policy.work = REWARD, 0
        workspace.rng.seed = random.getrandbits(64)

        state = history.now
        needs_a_slip = is_solved and is_endgame(state)
        duel = state.playing.bit_count() == 2
        late = state.talon_size <= (settings.duel_tree_talon if duel and settings.uses_tree else settings.late_talon)
        self.uses_tree = workspace.uses_tree = settings.uses_tree and late and not needs_a_slip
        workspace.tree.generation += 1
        to_the_end = (duel and late) or self.uses_tree
        workspace.last_bout = NEVER if to_the_end else state.bout + settings.bouts - 1
        workspace.solver_nodes = settings.solver_nodes if late else 0
        workspace.own_temperature = workspace.others_temperature = 0.0
        workspace.ends_at_endgame = not needs_a_slip
        if needs_a_slip:
            # What is left to find is where a fallible opponent goes wrong.
            workspace.own_temperature, workspace.others_temperature = 0.5, 2.0

        # A tree comes back to the same endgames, so it gains from a larger table.
        self._solver = cleared_solver((128 if self.uses_tree else 32) * settings.solver_nodes, settings.margin)
        self._chain_steps = settings.chain_steps
        self.moves = moves
        self.scores = np.zeros((0, len(moves)))
        # Burn-in: the chain starts with the hidden cards in sorted order.
        self._try([], 1, 100 * state.players, NEVER)
        self._try([], 16, 3 * state.players, NEVER)

    @property
    def work(self) -> int:
        return int(self._workspace.policy.work)

    def add_deals(self, deals: int, work: int) -> None:
        """Tries the moves on more deals, but stops once the search as a whole has done `work`."""
        self.scores = np.concatenate([self.scores, self._try(self.moves, deals, self._chain_steps, work)])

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

    def _try(self, moves: list[MoveCode], deals: int, chain_steps: int, work: int) -> Any:
        scores = np.zeros((deals, len(moves)))
        done = try_moves(
            self._workspace, packed_weights(), self._solver, np.array(moves, np.int64), chain_steps, work, scores
        )
        return scores[:done]
