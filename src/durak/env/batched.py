"""The batched environment."""

import copy
from random import Random
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from durak.bots.compiled.layout import as_record
from durak.env.actions import ACTIONS
from durak.env.observations import OBSERVATION_SIZE
from durak.env.spaces import learnable
from durak.env.stepping import OPPONENTS, TABLE, WORKSPACE, pick_allowed, step_tables
from durak.game.rules import Rules, check_choice, empty_state


class Step(NamedTuple):
    """One row for each game. The arrays are read-only, and the next step writes over them."""

    observations: NDArray[np.int8]
    """What the seat that acts next sees."""
    masks: NDArray[np.int8]
    """The actions that it may take, as ones among zeros."""
    seats: NDArray[np.int64]
    """The seat that acts next."""
    rewards: NDArray[np.float32]
    """By seat, of a game that just ended."""
    done: NDArray[np.bool_]
    """Whether a game just ended. Its row then already shows the next deal."""


class Batch:
    """Many games that are all stepped by one call. `durak.env.batch` makes one."""

    def __init__(self, rules: Rules | str, players: int, games: int, seed: int | None, opponent: str | None) -> None:
        empty = empty_state(learnable(rules), players)
        if not isinstance(games, int) or games < 1:
            raise ValueError(f"A batch needs a whole number of games, 1 or more, not {games!r}")
        check_choice("opponent for a batch", opponent, OPPONENTS)
        # Only whole arrays are kept, since a copy or a pickle would cut a view or a record loose from its array.
        self._workspace, self._tables = np.zeros(1, WORKSPACE), np.zeros(games, TABLE)
        self._workspace["empty"], self._workspace["opponent"] = as_record(empty), OPPONENTS.index(opponent)
        random = Random(seed)
        for name in "rng", "actions_rng":
            self._workspace[name]["seed"] = random.getrandbits(64)
        self._outputs = (
            np.zeros((games, OBSERVATION_SIZE), np.int8),
            np.zeros((games, ACTIONS), np.int8),
            np.zeros(games, np.int64),
            np.zeros((games, empty.players), np.float32),
            np.zeros(games, np.bool_),
        )
        self.reset()

    def __copy__(self) -> Self:
        return copy.deepcopy(self)  # the games live in arrays, which a shallow copy would share

    def reset(self) -> Step:
        """Deals anew at every table."""
        return self._step(np.zeros(0, np.int64))

    def step(self, actions: ArrayLike) -> Step:
        """Takes one action in each game. If any is not allowed, it raises ValueError and changes nothing."""
        given, games = np.asarray(actions), len(self._tables)
        if given.shape != (games,) or given.dtype.kind not in "iu":
            raise ValueError(f"Expected {games} whole numbers, not an array of {given.dtype} with shape {given.shape}")
        chosen = given.astype(np.int64).clip(0, ACTIONS - 1)
        allowed = (chosen == given) & (self._outputs[1][np.arange(games), chosen] == 1)
        if not allowed.all():
            game = allowed.argmin()
            raise ValueError(f"The mask of game {game} does not allow the action {given[game]}")
        return self._step(chosen)

    def random_actions(self) -> NDArray[np.int64]:
        """For each game, one of its allowed actions, all equally likely."""
        chosen = np.zeros(len(self._tables), np.int64)
        pick_allowed(self._outputs[1].view("<i4"), self._workspace[0]["actions_rng"], chosen)
        return chosen

    def _step(self, chosen: NDArray[np.int64]) -> Step:
        step_tables(self._tables, self._workspace[0], chosen, self._outputs)
        return Step(*map(_read_only, self._outputs))


def _read_only(array: Any) -> Any:
    view = array.view()
    view.flags.writeable = False
    return view
