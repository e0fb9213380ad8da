"""How the network expects a player to move, in playouts and in reading the past."""

import math

import numpy as np

import durak.bots.compiled.network  # noqa: F401
from durak.bots.choices import MOST_CHOICES
from durak.bots.compiled.jit import inlined, jitable
from durak.bots.compiled.layout import Record
from durak.bots.compiled.rng import uniform
from durak.bots.network.layers import ACTIVATIONS, encode_position, score_choice

POLICY = np.dtype(
    [
        ("work", np.int64),  # a count of the search's steps, weighted so that ten take about a microsecond
        ("choices", [("count", np.int64), ("codes", np.int64, MOST_CHOICES)]),
        ("logits", np.float64, MOST_CHOICES),
        ("activations", ACTIVATIONS),
    ],
    align=True,
)


@jitable
def score_choices(policy: Record, weights: Record, state: Record, seat: int) -> None:
    """Fills in a logit for each of `policy.choices`."""
    choices = policy.choices
    policy.work += 12 + 3 * choices.count
    encode_position(weights, policy.activations, state, seat)
    for place in range(choices.count):
        policy.logits[place] = score_choice(weights, policy.activations, state, seat, choices.codes[place])


@inlined
def draw_choice(policy: Record, temperature: float, rng: Record) -> int:
    """The place of the best of the scored choices or, above temperature 0, of one drawn by its softmax."""
    chosen, best = 0, -math.inf
    for place in range(policy.choices.count):
        logit = policy.logits[place]
        if temperature:
            # With Gumbel noise added, the largest logit is a draw from the softmax.
            logit -= temperature * math.log(-math.log(uniform(rng)))
        if logit > best:
            chosen, best = place, logit
    return chosen


@inlined
def chance_of(policy: Record, chosen: int, temperature: float) -> float:
    """The softmax probability of one of the scored choices."""
    total = 0.0
    for place in range(policy.choices.count):
        total += math.exp(min((policy.logits[place] - policy.logits[chosen]) / temperature, 50.0))
    return 1 / total
