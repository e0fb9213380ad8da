"""Monte Carlo tree search over information sets: each playout learns from the ones before it.

A node is a decision as its player knows it: the moves since the search's position, and that player's own hand. So the
deals that a player can't tell apart share one node, and nobody plans with cards that they can't see.
"""

import math
from typing import Any

import numpy as np

from durak.bots.compiled.hashing import mix
from durak.bots.compiled.jit import inlined, jitable
from durak.bots.compiled.layout import Record
from durak.bots.compiled.policy import chance_of
from durak.bots.greedy import WAIT
from durak.game.core.bits import MoveCode

EXPLORATION = 0.7
PRIOR_TEMPERATURE = 2.0  # the policy is too sure of itself for its second choices to get tried
MOST_BRANCHES = 8
MOST_STEPS = 64

_NODE = np.dtype(
    [
        *((name, np.int64) for name in ("key", "generation", "count")),
        ("moves", np.int64, MOST_BRANCHES),
        *((name, np.float32, MOST_BRANCHES) for name in ("priors", "visits", "totals")),
    ],
    align=True,
)
_STEP = np.dtype([(name, np.int64) for name in ("key", "branch", "seat")], align=True)
TREE = np.dtype(
    [
        ("generation", np.int64),  # nodes of an earlier one count as absent, so raising it empties the tree
        ("line", np.int64),  # a hash of the present playout's moves
        ("inside", np.int64),  # whether that playout is still in the tree
        ("depth", np.int64),
        ("path", _STEP, MOST_STEPS),
        ("nodes", _NODE, 1 << 15),  # a hash table, in which a new node replaces whatever had its slot
    ],
    align=True,
)


@inlined
def start_playout(tree: Record, inside: bool) -> None:
    tree.line, tree.inside, tree.depth = 1, inside, 0


@inlined
def note_move(tree: Record, seat: int, move: MoveCode) -> None:
    if move != WAIT:  # which no other player can see
        tree.line = mix(tree.line + seat, move)


@inlined
def key_of(tree: Record, state: Record, seat: int) -> int:
    return mix(tree.line + seat, state.hands[seat])


@inlined
def _slot(tree: Record, key: int) -> Record:
    return tree.nodes[key & (len(tree.nodes) - 1)]


@inlined
def has_node(tree: Record, key: int) -> bool:
    node = _slot(tree, key)
    return bool(node.key == key and node.generation == tree.generation)


@jitable
def add_node(tree: Record, key: int, policy: Record) -> None:
    """Gives it a branch for each of the likeliest of the policy's scored choices."""
    node = _slot(tree, key)
    node.key, node.generation, node.count = key, tree.generation, min(policy.choices.count, MOST_BRANCHES)
    for place in range(policy.choices.count):
        prior, branch = chance_of(policy, place, PRIOR_TEMPERATURE), place
        if place >= MOST_BRANCHES:
            branch = 0
            for other in range(MOST_BRANCHES):
                if node.priors[other] < node.priors[branch]:
                    branch = other
            if node.priors[branch] >= prior:
                continue
        node.moves[branch], node.priors[branch] = policy.choices.codes[place], prior
        node.visits[branch] = node.totals[branch] = 0


@jitable
def descend(tree: Record, key: int, seat: int) -> MoveCode:
    """Picks a branch by the PUCT rule, and adds it to the path. A new node picks the policy's first choice."""
    node = _slot(tree, key)
    visits, total = 1.0, 0.5
    for branch in range(node.count):
        visits += node.visits[branch]
        total += node.totals[branch]
    # Each branch starts with one imagined visit, which scores the node's mean.
    mean, bonus = total / visits, EXPLORATION * math.sqrt(visits)
    chosen, best = 0, -math.inf
    for branch in range(node.count):
        value = (node.totals[branch] + mean + bonus * node.priors[branch]) / (node.visits[branch] + 1)
        if value > best:
            chosen, best = branch, value
    step = tree.path[tree.depth]
    step.key, step.branch, step.seat = key, chosen, seat
    tree.depth += 1
    tree.inside &= tree.depth < MOST_STEPS
    return int(node.moves[chosen])


@jitable
def back_up(tree: Record, values: Any) -> None:
    """Credits each branch on the path with what the playout was worth to its own player."""
    for depth in range(tree.depth):
        step = tree.path[depth]
        if has_node(tree, step.key):
            node = _slot(tree, step.key)
            node.visits[step.branch] += 1
            node.totals[step.branch] += values[step.seat]
