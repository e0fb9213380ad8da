"""The network itself: a policy that scores each move, and a value head that scores a whole deal for one seat."""

import math
from functools import cache
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import numpy as np

from durak.bots.network.choice import CHOICE_SIZE, describe_choice
from durak.bots.network.hidden import HIDDEN_SIZE, describe_hidden
from durak.bots.network.situation import SITUATION_SIZE, describe_situation
from durak.game.core.bits import MoveCode
from durak.game.core.state import State

SHIPPED = Path(__file__).with_name("weights.npz")

# The policy is trunk → context, to which each move adds choice, → judgement → score. The value head is value_situation
# plus value_secrets, which reads the hidden cards, → value_hidden → value. These are the names in the weights' file.
# Each matrix is (inputs, outputs). The widest come first, so that every row starts on a cache line.
TRUNK, CONTEXT, VALUE, NARROW = 192, 96, 128, 32
SHAPES = {
    "trunk": (SITUATION_SIZE, TRUNK),
    "context": (TRUNK, CONTEXT),
    "choice": (CHOICE_SIZE, CONTEXT),
    "judgement": (CONTEXT, NARROW),
    "value_situation": (SITUATION_SIZE, VALUE),
    "value_secrets": (HIDDEN_SIZE, VALUE),
    "value_hidden": (VALUE, NARROW),
    "trunk_bias": (TRUNK,),
    "context_bias": (CONTEXT,),
    "judgement_bias": (NARROW,),
    "value_bias": (VALUE,),
    "value_hidden_bias": (NARROW,),
    "score": (NARROW, 1),
    "value": (NARROW, 2),  # for each aim of `choices.value_of`
    "value_end_bias": (2,),
    "score_bias": (1,),
}

# The inputs and each layer's outputs, for one evaluation.
ACTIVATIONS = np.dtype(
    [
        ("trunk", np.float32, (TRUNK,)),
        ("context", np.float32, (CONTEXT,)),
        ("move", np.float32, (CONTEXT,)),
        ("deal", np.float32, (VALUE,)),
        ("narrow", np.float32, (NARROW,)),
        ("values", np.float32, (2,)),
        ("logit", np.float32, (1,)),
        ("situation", np.int8, (SITUATION_SIZE,)),
        ("choice", np.int8, (CHOICE_SIZE,)),
        ("hidden", np.int8, (HIDDEN_SIZE,)),
    ],
    align=True,
)


@cache
def load_weights() -> SimpleNamespace:
    with np.load(SHIPPED, allow_pickle=False) as arrays:
        return SimpleNamespace(**arrays)


def layer(outputs: Any, start: Any, matrix: Any, inputs: Any) -> None:
    """Rectifies its inputs, not its outputs: so compiled code can skip every input that is not positive."""
    outputs[:] = start + np.maximum(inputs, 0) @ matrix


def encode_position(weights: Any, activations: Any, state: State, seat: int) -> None:
    """Reads the position, ready for `score_choice`."""
    describe_situation(state, seat, activations.situation)
    run_trunk(weights, activations)


def run_trunk(weights: Any, activations: Any) -> None:
    layer(activations.trunk, weights.trunk_bias, weights.trunk, activations.situation)
    layer(activations.context, weights.context_bias, weights.context, activations.trunk)


def score_choice(weights: Any, activations: Any, state: State, seat: int, move: MoveCode) -> float:
    """The move's logit."""
    describe_choice(state, seat, move, activations.choice)
    return run_policy(weights, activations)


def run_policy(weights: Any, activations: Any) -> float:
    layer(activations.move, activations.context, weights.choice, activations.choice)
    layer(activations.narrow, weights.judgement_bias, weights.judgement, activations.move)
    layer(activations.logit, weights.score_bias, weights.score, activations.narrow)
    return float(activations.logit[0])


def value_deal(weights: Any, activations: Any, state: State, seat: int, aim: int) -> float:
    """The score or the reward that `seat`, who has a decision to make, can expect with the cards where they lie."""
    describe_situation(state, seat, activations.situation)
    describe_hidden(state, seat, activations.hidden)
    run_value(weights, activations)
    return read_value(activations, aim)


def run_value(weights: Any, activations: Any) -> None:
    layer(activations.deal, weights.value_bias, weights.value_situation, activations.situation)
    layer(activations.deal, activations.deal, weights.value_secrets, activations.hidden)
    layer(activations.narrow, weights.value_hidden_bias, weights.value_hidden, activations.deal)
    layer(activations.values, weights.value_end_bias, weights.value, activations.narrow)


def read_value(activations: Any, aim: int) -> float:
    return 0.5 + 0.5 * math.tanh(0.5 * activations.values[aim])
