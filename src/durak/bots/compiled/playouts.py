"""Tries moves on sampled deals."""

from typing import Any

import numpy as np

from durak.bots.choices import apply_choice, is_endgame, list_choices, next_to_decide, value_of
from durak.bots.compiled.beliefs import BELIEF, deal_from, propose_exchange, propose_style
from durak.bots.compiled.endgame import find_losers
from durak.bots.compiled.jit import entry_point, inlined, jitable
from durak.bots.compiled.layout import RNG, STATE, Record, copy_state
from durak.bots.compiled.policy import POLICY, draw_choice, score_choices
from durak.bots.compiled.rng import below
from durak.bots.compiled.tree import (
    TREE,
    add_node,
    back_up,
    descend,
    has_node,
    key_of,
    note_move,
    start_playout,
)
from durak.bots.greedy import greedy_move
from durak.bots.network.endgame import guess_winner, guessed_value
from durak.bots.network.layers import value_deal
from durak.bots.outcomes import UNKNOWN
from durak.game.core.bits import MAX_PLAYERS, MoveCode
from durak.game.core.seats import side_of
from durak.game.core.state import NOBODY

MOST_GIVEN_DEALS = 64

WORKSPACE = np.dtype(
    [
        ("last_bout", np.int64),  # after this bout, the value head says how the rest would go
        ("solver_nodes", np.int64),  # for an endgame that a playout reaches; with none, it is guessed
        ("ends_at_endgame", np.int64),
        ("uses_tree", np.int64),  # only where playouts run to the end
        ("aim", np.int64),  # what a playout returns: the SCORE or the REWARD
        ("own_temperature", np.float64),
        ("others_temperature", np.float64),
        ("values", np.float64, MAX_PLAYERS),
        ("rng", RNG),
        ("playout_rng", RNG),
        ("policy", POLICY),
        ("deals_are_given", np.int64),  # and so are not drawn from `belief`
        ("given_deals", STATE, MOST_GIVEN_DEALS),
        ("deal", STATE),
        ("state", STATE),
        ("belief", BELIEF),
        ("tree", TREE),
    ],
    align=True,
)


@inlined
def _choose(workspace: Record, weights: Record, mover: int) -> MoveCode:
    """One of `policy.choices`: the tree's while the playout is in it, and then the policy's."""
    state, policy, tree = workspace.state, workspace.policy, workspace.tree
    own, key = mover == workspace.belief.viewer, key_of(tree, state, mover)
    if not (tree.inside and has_node(tree, key)):
        score_choices(policy, weights, state, mover)
        if not tree.inside:
            temperature = workspace.own_temperature if own else workspace.others_temperature
            return int(policy.choices.codes[draw_choice(policy, temperature, workspace.playout_rng)])
        add_node(tree, key, policy)
        # Another player's node is new for almost every deal, and must not keep the tree from growing past it.
        tree.inside = not own
    policy.work += 4
    return descend(tree, key, mover)


@jitable
def _play_out(workspace: Record, weights: Record, solver: Record, move: MoveCode) -> float:
    """The viewer's score after this move. Each player's moves rest only on what that player could see."""
    state, policy, tree = workspace.state, workspace.policy, workspace.tree
    mover = seat = workspace.belief.viewer
    # The value head and the solver both assume good opponents, so a game against greedy ones is played to its end.
    greedy = workspace.belief.greedy
    all_greedy = not workspace.belief.now.playing & ~greedy & ~side_of(state, seat)
    is_guess = False
    start_playout(tree, workspace.uses_tree)
    while True:
        apply_choice(state, mover, move)
        note_move(tree, mover, move)
        if state.turn == NOBODY:
            break
        if not state.table:
            if not state.teams and not state.playing >> seat & 1 and not workspace.uses_tree:
                break
            if workspace.ends_at_endgame and not all_greedy and is_endgame(state):
                nodes = solver.nodes
                losers = find_losers(solver, state, workspace.solver_nodes) if workspace.solver_nodes else UNKNOWN
                policy.work += solver.nodes - nodes + 8
                state.losers, is_guess = max(losers, 0), losers == UNKNOWN
                break
        mover = next_to_decide(state)
        if greedy >> mover & 1:
            move = greedy_move(state, mover)
            continue
        policy.choices.count = 0
        list_choices(state, mover, 0, policy.choices)
        if policy.choices.count == 1:
            move = policy.choices.codes[0]
        elif state.bout > workspace.last_bout and mover == seat and not all_greedy:
            policy.work += 20
            return value_deal(weights, policy.activations, state, seat, workspace.aim)
        else:
            move = _choose(workspace, weights, mover)
    if is_guess:
        guess_winner(state, solver.guesser)
    values, aim = workspace.values, workspace.aim
    for each in range(state.players):
        values[each] = (
            guessed_value(state, solver.guesser, each, aim) if is_guess else value_of(state, state.losers, each, aim)
        )
    back_up(tree, values)
    return float(values[seat])


@jitable
def _draw_deal(workspace: Record, weights: Record, chain_steps: int) -> None:
    belief, policy, seat = workspace.belief, workspace.policy, workspace.belief.viewer
    for _ in range(chain_steps):
        propose_exchange(belief, policy, weights, workspace.rng)
    other = below(workspace.rng, max(belief.now.players, 6))  # on small tables, only now and then
    if other != seat and other < belief.now.players:
        propose_style(belief, other, policy, weights, workspace.rng)
    deal_from(belief, workspace.deal, workspace.rng)


@entry_point
def try_moves(
    workspace: Record, weights: Record, solver: Record, moves: Any, chain_steps: int, work: int, scores: Any
) -> int:
    """Fills `scores[deal, move]` until it is full or the work is done, and returns the number of deals."""
    policy = workspace.policy
    for deal in range(len(scores)):
        if workspace.deals_are_given:
            copy_state(workspace.deal, workspace.given_deals[deal])
            below(workspace.rng, 1)  # new luck for this deal's playouts
        else:
            _draw_deal(workspace, weights, chain_steps)
        for place in range(len(moves)):
            copy_state(workspace.state, workspace.deal)
            workspace.playout_rng.seed = ~workspace.rng.seed  # the same luck for every move
            scores[deal, place] = _play_out(workspace, weights, solver, moves[place])
        policy.work += 2 + 8 * len(moves)
        if policy.work >= work:
            return deal + 1
    return len(scores)
