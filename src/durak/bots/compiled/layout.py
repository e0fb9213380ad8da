"""The NumPy records that compiled code works on."""

from dataclasses import fields
from typing import Any

import numpy as np
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from durak.game.core.bits import CARD_COUNT, MAX_PLAYERS
from durak.game.core.legal import MOST_MOVES
from durak.game.core.state import State

# One element of a structured array, whose fields are its attributes.
Record = Any

_NUMBERS = [field.name for field in fields(State) if field.name not in ("hands", "talon")]
_TALON_SETS = CARD_COUNT + 1  # one for each size, from the empty talon up
STATE = np.dtype(
    [*((name, np.int64) for name in _NUMBERS), ("hands", np.int64, MAX_PLAYERS), ("talon", np.int64, _TALON_SETS)],
    align=True,
)
MOVES = np.dtype([("count", np.int64), ("codes", np.int64, MOST_MOVES)], align=True)
RNG = np.dtype([("seed", np.uint64)], align=True)


def new(layout: np.dtype[Any], **values: object) -> Record:
    record = np.zeros(1, np.dtype((np.record, layout)))[0]
    for name, value in values.items():
        record[name] = value
    return record


def as_record(state: State) -> Record:
    numbers = [getattr(state, name) for name in _NUMBERS]
    numbers += (
        state.hands + [0] * (MAX_PLAYERS - len(state.hands)) + state.talon + [0] * (_TALON_SETS - len(state.talon))
    )
    return np.array(numbers, np.int64).view(np.dtype((np.record, STATE)))[0]


def _copier(size: int) -> Any:
    """A compiled function `(target, source)` that copies the first `size` bytes of a record."""

    def copy(_: Any, target: Any, source: Any) -> Any:
        def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
            cgutils.raw_memcpy(builder, args[0], args[1], context.get_constant(types.intp, size), 1)
            return context.get_dummy_value()

        return types.void(target, source), emit

    return intrinsic(copy)


copy_state = _copier(STATE.itemsize)
copy_all_but_talon = _copier(STATE.itemsize - STATE["talon"].itemsize)
