"""Plays moves out on a numbered row of deals, with the network in every seat."""

import threading
from typing import Any

import numpy as np

from durak.bots.choices import SCORE
from durak.bots.compiled.layout import as_record, new
from durak.bots.compiled.playouts import MOST_GIVEN_DEALS, WORKSPACE, try_moves
from durak.bots.compiled.weights import packed_weights
from durak.bots.history import NEVER
from durak.bots.search import SearchSettings
from durak.bots.solving import cleared_solver
from durak.game.core.bits import MoveCode
from durak.game.core.state import State
from durak.review.deals import Dealer

SETTINGS = SearchSettings()  # how far playouts go, and when they solve an endgame: as in `master`'s search
# With few deals to tell apart, a network that always made its first choice would repeat one slip in every playout.
LATE_TEMPERATURE = 0.5

_threads = threading.local()


class Playouts:
    """It has this thread's workspace and solver to itself, until another is made or something else is solved."""

    def __init__(self, seen: State, seat: int, hand_sizes: tuple[int, ...], seed: int) -> None:
        if not hasattr(_threads, "workspace"):
            _threads.workspace = new(WORKSPACE, deals_are_given=True, ends_at_endgame=True)
        self._workspace = workspace = _threads.workspace
        self._dealer, self._seed = Dealer(seen, hand_sizes), seed
        late = seen.talon_size <= (SETTINGS.duel_tree_talon if seen.players == 2 else SETTINGS.late_talon)
        workspace.belief.viewer, workspace.belief["now"] = seat, as_record(seen)
        workspace.aim, workspace.policy.work = SCORE, 0
        workspace.last_bout = NEVER if late else seen.bout + SETTINGS.bouts - 1
        workspace.solver_nodes = SETTINGS.solver_nodes if late else 0
        workspace.own_temperature = workspace.others_temperature = LATE_TEMPERATURE if late else 0.0
        # Late in a game, plans matter that the network does not see, so the playouts learn from each other.
        self.learns = workspace.uses_tree = late
        workspace.tree.generation += 1
        self._solver = cleared_solver(32 * SETTINGS.solver_nodes, SETTINGS.margin)
        self._batch: tuple[int, Any] = -1, None

    @property
    def work(self) -> int:
        """How much has been done so far, in the units of `POLICY.work`."""
        return int(self._workspace.policy.work)

    def scores(self, moves: list[MoveCode], deals: range, work: float = NEVER) -> Any:
        """A row for each of those deals and a column for each move. It stops early once `work` is done in all."""
        workspace, codes = self._workspace, np.array(moves, np.int64)
        rows: list[Any] = []
        while deals and (not rows or self.work < work):
            number, first = divmod(deals.start, MOST_GIVEN_DEALS)
            batch = self._deals(number)[first : first + len(deals)]
            workspace["given_deals"][: len(batch)], scores = batch, np.zeros((len(batch), len(moves)))
            workspace.rng.seed = self._seed ^ deals.start
            done = try_moves(workspace, packed_weights(), self._solver, codes, 0, int(min(work, NEVER)), scores)
            rows.append(scores[:done])
            deals = deals[done:]
        return np.concatenate(rows)

    def _deals(self, number: int) -> Any:
        if self._batch[0] != number:
            self._batch = number, self._dealer.deal(MOST_GIVEN_DEALS, np.random.default_rng([self._seed, number]))
        return self._batch[1]
