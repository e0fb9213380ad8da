"""The network's weights as compiled code reads them.

As 32-bit numbers they would not fit the processor's second cache. So each keeps only its upper 16 bits (bfloat16), and
the wide matrices hold two in a word: one from the first half of the row, and above it one from the second.
"""

from functools import cache
from typing import Any

import numpy as np

from durak.bots.compiled.layout import Record
from durak.bots.network.layers import NARROW, SHAPES, load_weights

_PAIRED = {name for name, shape in SHAPES.items() if len(shape) == 2 and shape[1] >= NARROW}
_LAYOUT = np.dtype(
    [
        (name, np.uint32, (shape[0], shape[1] // 2)) if name in _PAIRED else (name, np.float32, shape)
        for name, shape in SHAPES.items()
    ],
    align=True,
)
_CACHE_LINE = 64


def rounded(arrays: Any) -> dict[str, Any]:
    """Weights that lose nothing in `pack_weights`. The shipped ones are such, so they play alike everywhere."""
    return {
        name: ((array.view(np.uint32) + 0x8000) >> 16 << 16).view(np.float32) if name in _PAIRED else array
        for name, array in arrays.items()
    }


def pack_weights(arrays: Any) -> Record:
    memory = np.zeros(_LAYOUT.itemsize + _CACHE_LINE, np.uint8)
    start = -memory.ctypes.data % _CACHE_LINE
    weights = memory[start : start + _LAYOUT.itemsize].view(np.dtype((np.record, _LAYOUT)))[0]
    for name, array in rounded(arrays).items():
        if name in _PAIRED:
            first, second = np.hsplit(array.view(np.uint32), 2)
            weights[name] = first >> 16 | second
        else:
            weights[name] = array
    return weights


@cache
def packed_weights() -> Record:
    """The shipped ones."""
    return pack_weights(vars(load_weights()))
