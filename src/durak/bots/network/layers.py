"""The network itself: a policy that scores each move, and a value head that scores a whole deal for one seat."""

import math
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from durak.bots.choices import SWAP_LOGIT
from durak.bots.network.choice import CHOICE_SIZE, describe_choice
from durak.bots.network.hidden import HIDDEN_SIZE, describe_hidden
from durak.bots.network.situation import SITUATION_SIZE, describe_situation
from durak.game.core.bits import KIND, SWAP, MoveCode
from durak.game.core.state import State

SHIPPED = Path(__file__).with_name("weights.npz")

# The policy is trunk → context, to which each move adds choice, → judgement → score. The value head is value_situation
# plus value_secrets, which reads the hidden cards, → value_hidden → value. These are the names in the weights' file.
# Each matrix is (inputs, outputs). The widest come first, so that every row starts on a cache line.
SHAPES = {
    "trunk": (SITUATION_SIZE, 128),
    "context": (128, 64),
    "choice": (CHOICE_SIZE, 64),
    "judgement": (64, 32),
    "value_situation": (SITUATION_SIZE, 96),
    "value_secrets": (HIDDEN_SIZE, 96),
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

# The inputs and each layer's outputs, for one evaluation.
ACTIVATIONS = np.dtype(
    [
        *((f"layer{width}", np.float32, (width,)) for width in (128, 96, 64, 32, 1)),
        ("context", np.float32, (64,)),
        ("situation", np.int8, (SITUATION_SIZE,)),
        ("choice", np.int8, (CHOICE_SIZE,)),
        ("hidden", np.int8, (HIDDEN_SIZE,)),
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


def encode_position(weights: Any, activations: Any, state: State, seat: int) -> None:
    """Reads the position, ready for `score_choice`."""
    describe_situation(state, seat, activations.situation)
    run_trunk(weights, activations)


def run_trunk(weights: Any, activations: Any) -> None:
    layer(activations.layer128, weights.trunk_bias, weights.trunk, activations.situation)
    layer(activations.context, weights.context_bias, weights.context, activations.layer128)


def score_choice(weights: Any, activations: Any, state: State, seat: int, move: MoveCode) -> float:
    """The move's logit."""
    if move & KIND == SWAP:
        return SWAP_LOGIT
    describe_choice(state, seat, move, activations.choice)
    return run_policy(weights, activations)


def run_policy(weights: Any, activations: Any) -> float:
    layer(activations.layer64, activations.context, weights.choice, activations.choice)
    layer(activations.layer32, weights.judgement_bias, weights.judgement, activations.layer64)
    layer(activations.layer1, weights.score_bias, weights.score, activations.layer32)
    return float(activations.layer1[0])


def value_deal(weights: Any, activations: Any, state: State, seat: int) -> float:
    """The score that `seat`, who has a decision to make, can expect with the cards where they lie."""
    describe_situation(state, seat, activations.situation)
    describe_hidden(state, seat, activations.hidden)
    return run_value(weights, activations)


def run_value(weights: Any, activations: Any) -> float:
    layer(activations.layer96, weights.value_bias, weights.value_situation, activations.situation)
    layer(activations.layer96, activations.layer96, weights.value_secrets, activations.hidden)
    layer(activations.layer32, weights.value_hidden_bias, weights.value_hidden, activations.layer96)
    layer(activations.layer1, weights.value_end_bias, weights.value, activations.layer32)
    return 0.5 + 0.5 * math.tanh(0.5 * activations.layer1[0])
