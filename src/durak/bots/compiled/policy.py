"""How a player is expected to move, in playouts and in reading the past: by the network, or else by instinct."""

import math

import numpy as np

import durak.bots.compiled.network  # noqa: F401
from durak.bots import instinct as rules_of_thumb
from durak.bots.choices import MOST_CHOICES
from durak.bots.compiled.dice import uniform
from durak.bots.compiled.glue import inlined, jitable, share
from durak.bots.compiled.layout import Record
from durak.bots.instinct import instinct
from durak.bots.network.layers import MIND, score_choice, take_in

share(rules_of_thumb)

POLICY = np.dtype(
    [
        ("uses_network", np.int64),
        ("work", np.int64),  # in tenths of a microsecond, roughly, but counted and not timed
        ("choices", [("count", np.int64), ("codes", np.int64, MOST_CHOICES)]),
        ("logits", np.float64, MOST_CHOICES),
        ("mind", MIND),
    ],
    align=True,
)


@jitable
def score_choices(policy: Record, weights: Record, state: Record, seat: int) -> None:
    """Fills in a logit for each of `policy.choices`."""
    choices = policy.choices
    if policy.uses_network:
        policy.work += 9 + 2 * choices.count
        take_in(weights, policy.mind, state, seat)
        for place in range(choices.count):
            policy.logits[place] = score_choice(weights, policy.mind, state, seat, choices.codes[place])
    else:
        policy.work += 1
        for place in range(choices.count):
            policy.logits[place] = instinct(state, seat, choices.codes[place])


@inlined
def draw_choice(policy: Record, heat: float, dice: Record) -> int:
    """The place of the best of the scored choices or, with some heat, of one drawn by its softmax."""
    chosen, best = 0, -math.inf
    for place in range(policy.choices.count):
        logit = policy.logits[place]
        if heat:
            logit -= heat * math.log(-math.log(uniform(dice)))
        if logit > best:
            chosen, best = place, logit
    return chosen


@inlined
def chance_of(policy: Record, chosen: int, heat: float) -> float:
    total = 0.0
    for place in range(policy.choices.count):
        total += math.exp(min((policy.logits[place] - policy.logits[chosen]) / heat, 50.0))
    return 1 / total
