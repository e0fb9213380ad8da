"""The network itself: a policy that scores each move, and a value head that scores a whole deal for one seat."""

import math
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from durak.bots.network.choice import CHOICE, describe_choice
from durak.bots.network.secrets import SECRETS, describe_secrets
from durak.bots.network.situation import SITUATION, describe_situation
from durak.game.core.state import State

SHIPPED = Path(__file__).with_name("weights.npz")

# Each matrix as (inputs, outputs). The widest come first, so that every row starts on a cache line.
SHAPES = {
    "trunk": (SITUATION, 128),
    "context": (128, 64),
    "choice": (CHOICE, 64),
    "judgement": (64, 32),
    "value_situation": (SITUATION, 96),
    "value_secrets": (SECRETS, 96),
    "value_hidden": (96, 32),
    "trunk_bias": (128,),
    "context_bias": (64,),
    "judgement_bias": (32,),
    "value_bias": (96,),
    "value_hidden_bias": (32,),
    "score": (32, 1),
    "value": (32, 1),
    "score_bias": (1,),
    "value_end_bias": (1,),
}
WEIGHTS = np.dtype([(name, np.float32, shape) for name, shape in SHAPES.items()], align=True)

# Room for the numbers of one evaluation.
MIND = np.dtype(
    [
        *((f"layer{width}", np.float32, (width,)) for width in (128, 96, 64, 32, 1)),
        ("context", np.float32, (64,)),
        ("situation", np.int8, (SITUATION,)),
        ("choice", np.int8, (CHOICE,)),
        ("secrets", np.int8, (SECRETS,)),
    ],
    align=True,
)


def pack_weights(arrays: Any) -> Any:
    """A WEIGHTS record, from a mapping of arrays."""
    memory = np.zeros(WEIGHTS.itemsize + 64, np.uint8)
    start = -memory.ctypes.data % 64
    weights = memory[start : start + WEIGHTS.itemsize].view(np.dtype((np.record, WEIGHTS)))[0]
    for name in SHAPES:
        weights[name] = arrays[name]
    return weights


@cache
def load_weights(path: Path = SHIPPED) -> Any:
    with np.load(path, allow_pickle=False) as arrays:
        return pack_weights(arrays)


def layer(outputs: Any, start: Any, matrix: Any, inputs: Any) -> None:
    """Rectifies its inputs, not its outputs: so compiled code can skip every input that is not positive."""
    outputs[:] = start + np.maximum(inputs, 0) @ matrix


def take_in(weights: Any, mind: Any, state: State, seat: int) -> None:
    """Reads the position, ready for `score_choice`."""
    describe_situation(state, seat, mind.situation)
    run_trunk(weights, mind)


def run_trunk(weights: Any, mind: Any) -> None:
    layer(mind.layer128, weights.trunk_bias, weights.trunk, mind.situation)
    layer(mind.context, weights.context_bias, weights.context, mind.layer128)


def score_choice(weights: Any, mind: Any, state: State, seat: int, move: int) -> float:
    """The move's logit."""
    describe_choice(state, seat, move, mind.choice)
    return run_policy(weights, mind)


def run_policy(weights: Any, mind: Any) -> float:
    layer(mind.layer64, mind.context, weights.choice, mind.choice)
    layer(mind.layer32, weights.judgement_bias, weights.judgement, mind.layer64)
    layer(mind.layer1, weights.score_bias, weights.score, mind.layer32)
    return float(mind.layer1[0])


def value_deal(weights: Any, mind: Any, state: State, seat: int) -> float:
    """The score that `seat`, who has a decision to make, can expect with the cards where they lie."""
    describe_situation(state, seat, mind.situation)
    describe_secrets(state, seat, mind.secrets)
    return run_value(weights, mind)


def run_value(weights: Any, mind: Any) -> float:
    layer(mind.layer96, weights.value_bias, weights.value_situation, mind.situation)
    layer(mind.layer96, mind.layer96, weights.value_secrets, mind.secrets)
    layer(mind.layer32, weights.value_hidden_bias, weights.value_hidden, mind.layer96)
    layer(mind.layer1, weights.value_end_bias, weights.value, mind.layer32)
    return 0.5 + 0.5 * math.tanh(0.5 * mind.layer1[0])
