"""The batched environment."""

from random import Random
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from durak.bots.compiled.layout import as_record, new
from durak.bots.compiled.rng import new_rng
from durak.env.spaces import sizes
from durak.env.stepping import TABLE, WORKSPACE, pick_allowed, step_tables
from durak.game.rules import Rules, as_rules, empty_state


class Step(NamedTuple):
    """One row for each game. The arrays are read-only, and the next step writes over them."""

    observations: NDArray[np.int8]  # of the seat that acts next
    masks: NDArray[np.int8]
    seats: NDArray[np.int64]
    rewards: NDArray[np.float32]  # by seat, of a game that just ended
    done: NDArray[np.bool_]  # whether it did; the row then already shows the next deal


class Batch:
    def __init__(self, rules: Rules | str, players: int, games: int, seed: int | None) -> None:
        empty = empty_state(as_rules(rules), players)
        if not isinstance(games, int) or games < 1:
            raise ValueError(f"A batch needs a whole number of games, 1 or more, not {games!r}")
        random, size = Random(seed), sizes(rules)
        self._workspace, self._rng = new(WORKSPACE, rng=new_rng(random), empty=as_record(empty)), new_rng(random)
        self._tables = np.zeros(games, TABLE)
        self._outputs = (
            np.zeros((games, size.observation), np.int8),
            np.zeros((games, size.actions), np.int8),
            np.zeros(games, np.int64),
            np.zeros((games, empty.players), np.float32),
            np.zeros(games, np.bool_),
        )
        self._step = Step(*map(_read_only, self._outputs))
        self.reset()

    def reset(self) -> Step:
        """Deals anew at every table."""
        step_tables(self._tables, self._workspace, np.zeros(0, np.int64), self._outputs)
        return self._step

    def step(self, actions: ArrayLike) -> Step:
        """Takes one action in each game. If any is not allowed, it raises ValueError and changes nothing."""
        given, games = np.asarray(actions), len(self._tables)
        if given.shape != (games,) or given.dtype.kind not in "iu":
            raise ValueError(f"Expected {games} whole numbers, not an array of {given.dtype} with shape {given.shape}")
        chosen = given.astype(np.int64).clip(0, self._step.masks.shape[1] - 1)
        allowed = (chosen == given) & (self._step.masks[np.arange(games), chosen] == 1)
        if not allowed.all():
            game = allowed.argmin()
            raise ValueError(f"The mask of game {game} does not allow the action {given[game]}")
        step_tables(self._tables, self._workspace, chosen, self._outputs)
        return self._step

    def random_actions(self) -> NDArray[np.int64]:
        """For each game, one of its allowed actions, all equally likely."""
        chosen = np.zeros(len(self._tables), np.int64)
        pick_allowed(self._step.masks.view("<i4"), self._rng, chosen)
        return chosen


def _read_only(array: Any) -> Any:
    view = array.view()
    view.flags.writeable = False
    return view
