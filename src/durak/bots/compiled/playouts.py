"""Tries moves on sampled deals."""

from typing import Any

import numpy as np

from durak.bots.choices import decide, is_endgame, list_choices, next_to_decide, score_of
from durak.bots.compiled.beliefs import BELIEF, deal_from, revise, revise_style
from durak.bots.compiled.dice import below
from durak.bots.compiled.endgame import UNKNOWN, solve
from durak.bots.compiled.glue import entry_point, jitable
from durak.bots.compiled.layout import DICE, STATE, Record, copy_state
from durak.bots.compiled.policy import POLICY, draw_choice, score_choices
from durak.bots.greedy import greedy_move
from durak.bots.network.layers import value_deal
from durak.game.core.seats import side_of
from durak.game.core.state import NOBODY

TRIAL = np.dtype(
    [
        ("last_bout", np.int64),  # after this bout, the value head says how the rest would go
        ("solver_nodes", np.int64),  # for an endgame that a playout reaches
        ("own_heat", np.float64),
        ("others_heat", np.float64),
        ("dice", DICE),
        ("playout_dice", DICE),
        ("policy", POLICY),
        ("deal", STATE),
        ("state", STATE),
        ("belief", BELIEF),
    ],
    align=True,
)


@jitable
def _play_out(trial: Record, weights: Record, solver: Record, seat: int) -> float:
    """The score of `seat` from `trial.state` on. Each player's moves rest only on what that player could see."""
    state, policy = trial.state, trial.policy
    # The value head and the solver both assume good opponents, so a game against plain ones is played to its end.
    plain = trial.belief.plain
    all_plain = not state.playing & ~plain & ~side_of(state, seat)
    may_solve = trial.solver_nodes > 0 and not all_plain
    while state.turn != NOBODY:
        if not state.table:
            if not state.teams and not state.playing >> seat & 1:
                return 1.0
            if may_solve and is_endgame(state):
                may_solve, nodes = False, solver.nodes
                outcome = solve(solver, state, seat, trial.solver_nodes)
                policy.work += solver.nodes - nodes
                if outcome != UNKNOWN:
                    return outcome / 2
        mover = next_to_decide(state)
        if plain >> mover & 1:
            decide(state, mover, greedy_move(state, mover))
            continue
        policy.choices.count = chosen = 0
        list_choices(state, mover, 0, policy.choices)
        if policy.choices.count > 1:
            if state.bout > trial.last_bout and mover == seat and not all_plain:
                policy.work += 12
                return value_deal(weights, policy.mind, state, seat)
            score_choices(policy, weights, state, mover)
            chosen = draw_choice(policy, trial.own_heat if mover == seat else trial.others_heat, trial.playout_dice)
        decide(state, mover, policy.choices.codes[chosen])
    return score_of(state, seat)


@entry_point
def try_moves(trial: Record, weights: Record, solver: Record, moves: Any, swaps: int, work: int, scores: Any) -> int:
    """Fills `scores[deal, move]` until it is full or the work is done, and returns the number of deals."""
    belief, policy, seat = trial.belief, trial.policy, trial.belief.viewer
    for deal in range(len(scores)):
        for _ in range(swaps):
            revise(belief, policy, weights, trial.dice)
        other = below(trial.dice, max(belief.now.players, 6))  # on small tables, only now and then
        if other != seat and other < belief.now.players:
            revise_style(belief, other, policy, weights, trial.dice)
        deal_from(belief, trial.deal, trial.dice)
        for place in range(len(moves)):
            copy_state(trial.state, trial.deal)
            trial.playout_dice.seed = ~trial.dice.seed  # the same luck for every move
            decide(trial.state, seat, moves[place])
            scores[deal, place] = _play_out(trial, weights, solver, seat)
        policy.work += 2 + 8 * len(moves)
        if policy.work >= work:
            return deal + 1
    return len(scores)
