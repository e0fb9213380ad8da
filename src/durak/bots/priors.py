"""What the network thinks of each move at a glance. It runs on NumPy, and so needs no compiler."""

import numpy as np

from durak.bots.network.layers import MIND, load_weights, score_choice, take_in
from durak.game.core.state import State


def glance(state: State, seat: int, moves: list[int]) -> list[float]:
    """A logit for each move."""
    weights, mind = load_weights(), np.zeros(1, np.dtype((np.record, MIND)))[0]
    take_in(weights, mind, state, seat)
    return [score_choice(weights, mind, state, seat, move) for move in moves]
