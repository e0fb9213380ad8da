"""The policy's half of `network.layers`, on lists."""

import ast
import struct
from collections.abc import Sequence
from functools import cache
from operator import mul
from pathlib import Path
from zipfile import ZipFile

from durak.bots.network.choice import CHOICE_SIZE, describe_choice
from durak.bots.network.situation import SITUATION_SIZE, describe_situation
from durak.game.core.bits import MoveCode
from durak.game.core.state import State

WEIGHTS = Path(__file__).parents[1] / "network/weights.npz"


def policy_logits(state: State, seat: int, moves: list[MoveCode]) -> list[float]:
    situation, choice = [0] * SITUATION_SIZE, [0] * CHOICE_SIZE
    describe_situation(state, seat, situation)
    context = _layer(_bias("context"), "context", _layer(_bias("trunk"), "trunk", situation))

    def logit(move: MoveCode) -> float:
        describe_choice(state, seat, move, choice)
        judgement = _layer(_bias("judgement"), "judgement", _layer(context, "choice", choice))
        return _layer(_bias("score"), "score", judgement)[0]

    return [logit(move) for move in moves]


def _layer(start: Sequence[float], matrix: str, inputs: Sequence[float]) -> list[float]:
    """Inputs are rectified, so only the positive ones count."""
    rows = [row for row, value in zip(_rows(matrix), inputs, strict=True) if value > 0]
    factors = [1.0, *(value for value in inputs if value > 0)]
    return [sum(map(mul, column, factors)) for column in zip(start, *rows, strict=True)]


def _bias(layer: str) -> Sequence[float]:
    return _rows(f"{layer}_bias")[0]


@cache
def _rows(name: str) -> list[tuple[float, ...]]:
    """An array of float32 in NumPy's format: eight fixed bytes, the length of a header, the header, and the numbers."""
    with ZipFile(WEIGHTS) as archive:
        data = archive.read(f"{name}.npy")
    end = 10 + int.from_bytes(data[8:10], "little")
    width = ast.literal_eval(data[10:end].decode())["shape"][-1]
    return list(struct.iter_unpack(f"<{width}f", data[end:]))
