"""The policy network's opinion of each move, before any search. It runs on NumPy, and so needs no compiler."""

import numpy as np

from durak.bots.network.layers import ACTIVATIONS, encode_position, load_weights, score_choice
from durak.game.core.bits import MoveCode
from durak.game.core.state import State


def policy_logits(state: State, seat: int, moves: list[MoveCode]) -> list[float]:
    """A logit for each move."""
    weights, activations = load_weights(), np.zeros(1, np.dtype((np.record, ACTIVATIONS)))[0]
    encode_position(weights, activations, state, seat)
    return [score_choice(weights, activations, state, seat, move) for move in moves]
