"""Tries moves on sampled deals."""

from typing import Any

import numpy as np

from durak.bots.choices import apply_choice, is_endgame, list_choices, next_to_decide, score_of
from durak.bots.compiled.beliefs import BELIEF, deal_from, propose_exchange, propose_style
from durak.bots.compiled.endgame import UNKNOWN, solve
from durak.bots.compiled.jit import entry_point, jitable
from durak.bots.compiled.layout import RNG, STATE, Record, copy_state
from durak.bots.compiled.policy import POLICY, draw_choice, score_choices
from durak.bots.compiled.rng import below
from durak.bots.greedy import greedy_move
from durak.bots.network.layers import value_deal
from durak.game.core.seats import side_of
from durak.game.core.state import NOBODY

WORKSPACE = np.dtype(
    [
        ("last_bout", np.int64),  # after this bout, the value head says how the rest would go
        ("solver_nodes", np.int64),  # for an endgame that a playout reaches
        ("own_temperature", np.float64),
        ("others_temperature", np.float64),
        ("rng", RNG),
        ("playout_rng", RNG),
        ("policy", POLICY),
        ("deal", STATE),
        ("state", STATE),
        ("belief", BELIEF),
    ],
    align=True,
)


@jitable
def _play_out(workspace: Record, weights: Record, solver: Record, seat: int) -> float:
    """The score of `seat` from `workspace.state` on. Each player's moves rest only on what that player could see."""
    state, policy = workspace.state, workspace.policy
    # The value head and the solver both assume good opponents, so a game against greedy ones is played to its end.
    greedy = workspace.belief.greedy
    all_greedy = not state.playing & ~greedy & ~side_of(state, seat)
    may_solve = workspace.solver_nodes > 0 and not all_greedy
    while state.turn != NOBODY:
        if not state.table:
            if not state.teams and not state.playing >> seat & 1:
                return 1.0
            if may_solve and is_endgame(state):
                may_solve, nodes = False, solver.nodes
                outcome = solve(solver, state, seat, workspace.solver_nodes)
                policy.work += solver.nodes - nodes
                if outcome != UNKNOWN:
                    return outcome / 2
        mover = next_to_decide(state)
        if greedy >> mover & 1:
            apply_choice(state, mover, greedy_move(state, mover))
            continue
        policy.choices.count = chosen = 0
        list_choices(state, mover, 0, policy.choices)
        if policy.choices.count > 1:
            if state.bout > workspace.last_bout and mover == seat and not all_greedy:
                policy.work += 12
                return value_deal(weights, policy.activations, state, seat)
            score_choices(policy, weights, state, mover)
            chosen = draw_choice(
                policy,
                workspace.own_temperature if mover == seat else workspace.others_temperature,
                workspace.playout_rng,
            )
        apply_choice(state, mover, policy.choices.codes[chosen])
    return score_of(state, seat)


@entry_point
def try_moves(
    workspace: Record, weights: Record, solver: Record, moves: Any, chain_steps: int, work: int, scores: Any
) -> int:
    """Fills `scores[deal, move]` until it is full or the work is done, and returns the number of deals."""
    belief, policy, seat = workspace.belief, workspace.policy, workspace.belief.viewer
    for deal in range(len(scores)):
        for _ in range(chain_steps):
            propose_exchange(belief, policy, weights, workspace.rng)
        other = below(workspace.rng, max(belief.now.players, 6))  # on small tables, only now and then
        if other != seat and other < belief.now.players:
            propose_style(belief, other, policy, weights, workspace.rng)
        deal_from(belief, workspace.deal, workspace.rng)
        for place in range(len(moves)):
            copy_state(workspace.state, workspace.deal)
            workspace.playout_rng.seed = ~workspace.rng.seed  # the same luck for every move
            apply_choice(workspace.state, seat, moves[place])
            scores[deal, place] = _play_out(workspace, weights, solver, seat)
        policy.work += 2 + 8 * len(moves)
        if policy.work >= work:
            return deal + 1
    return len(scores)
