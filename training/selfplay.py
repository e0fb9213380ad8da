"""Plays games with the network on the compiled path, and writes down its decisions."""

import math
from random import Random
from typing import Any, NamedTuple

import numpy as np

from durak.bots.choices import (
    MOST_CHOICES,
    REWARD,
    SCORE,
    apply_choice,
    is_endgame,
    list_choices,
    next_to_decide,
    value_of,
)
from durak.bots.compiled.jit import entry_point, jitable
from durak.bots.compiled.layout import STATE, Record, new
from durak.bots.compiled.policy import POLICY, chance_of, draw_choice
from durak.bots.compiled.rng import new_rng, uniform
from durak.bots.compiled.simulate import deal_at_random
from durak.bots.network.choice import CHOICE_SIZE
from durak.bots.network.endgame import GUESSER, guess_winner, guessed_value, load_guesser
from durak.bots.network.hidden import HIDDEN_SIZE, describe_hidden
from durak.bots.network.layers import encode_position, read_value, run_value, score_choice
from durak.bots.network.situation import SITUATION_SIZE
from durak.game.core.bits import MAX_PLAYERS
from durak.game.core.state import NOBODY

ENDGAMES_PLAYED = 0.25  # the share of them: the levels that search leave them to the solver
LAMBDA = 0.8
SURE = 0.97  # a decision is open unless the policy gives one move this chance
EVERY_SEAT = -1

_WORK = np.dtype(
    [
        ("state", STATE),
        ("policy", POLICY),
        ("guesser", GUESSER),
        ("decisions", np.int64),
        ("choices", np.int64),
        ("later_value", np.float64, (MAX_PLAYERS, 2)),
        ("advantage", np.float64, (MAX_PLAYERS, 2)),
    ],
    align=True,
)


class Batch(NamedTuple):
    """One row a decision, but for `choices`, which has one for each move that was open.

    `value` and `advantage` have a column for each of the value head's outputs.
    """

    situations: Any
    hidden: Any
    choices: Any
    first_choice: Any
    choice_count: Any
    chosen: Any
    log_chance: Any
    is_open: Any
    seat: Any
    value: Any
    advantage: Any


def new_batch(rows: int) -> Batch:
    return Batch(
        situations=np.zeros((rows, SITUATION_SIZE), np.int8),
        hidden=np.zeros((rows, HIDDEN_SIZE), np.int8),
        choices=np.zeros((rows * 8 + MOST_CHOICES, CHOICE_SIZE), np.int8),
        first_choice=np.zeros(rows, np.int64),
        choice_count=np.zeros(rows, np.int64),
        chosen=np.zeros(rows, np.int64),
        log_chance=np.zeros(rows, np.float32),
        is_open=np.zeros(rows, np.bool_),
        seat=np.zeros(rows, np.int64),
        value=np.zeros((rows, 2), np.float32),
        advantage=np.zeros((rows, 2), np.float32),
    )


@jitable
def _copy_row(rows: Any, row: int, values: Any) -> None:
    for place in range(len(values)):
        rows[row, place] = values[place]


@jitable
def _choose(weights: Record, work: Record, seat: int, rng: Record, batch: Batch, record: bool) -> int:
    """Draws one of the listed choices from the policy and records that, or else takes the best."""
    state, policy = work.state, work.policy
    moves, activations = policy.choices, policy.activations
    encode_position(weights, activations, state, seat)
    for place in range(moves.count):
        policy.logits[place] = score_choice(weights, activations, state, seat, moves.codes[place])
        if record:
            _copy_row(batch.choices, work.choices + place, activations.choice)
    chosen = draw_choice(policy, 1.0 if record else 0.0, rng)
    if record:
        row = work.decisions
        describe_hidden(state, seat, activations.hidden)
        _copy_row(batch.situations, row, activations.situation)
        _copy_row(batch.hidden, row, activations.hidden)
        batch.first_choice[row], batch.choice_count[row], batch.chosen[row] = work.choices, moves.count, chosen
        batch.log_chance[row], batch.seat[row] = math.log(chance_of(policy, chosen, 1.0)), seat
        batch.is_open[row] = chance_of(policy, draw_choice(policy, 0.0, rng), 1.0) < SURE
        run_value(weights, activations)
        for aim in (SCORE, REWARD):
            batch.value[row, aim] = read_value(activations, aim)
        work.decisions += 1
        work.choices += moves.count
    return int(moves.codes[chosen])


@jitable
def _estimate_advantages(work: Record, batch: Batch, first: int) -> float:
    """Generalised advantage estimation, from the end or the endgame back to the row `first`. Gives seat 0's reward."""
    state, later, advantage = work.state, work.later_value, work.advantage
    if state.turn != NOBODY:
        guess_winner(state, work.guesser)
    for seat in range(state.players):
        for aim in (SCORE, REWARD):
            advantage[seat, aim] = 0
            if state.turn == NOBODY:
                later[seat, aim] = value_of(state, state.losers, seat, aim)
            else:
                later[seat, aim] = guessed_value(state, work.guesser, seat, aim)
    reward: float = later[0, REWARD]
    for row in range(work.decisions - 1, first - 1, -1):
        seat = batch.seat[row]
        for aim in (SCORE, REWARD):
            td_error = later[seat, aim] - batch.value[row, aim]
            batch.advantage[row, aim] = advantage[seat, aim] = td_error + LAMBDA * advantage[seat, aim]
            later[seat, aim] = batch.value[row, aim]
    return reward


@entry_point
def _play(
    empty: Record,
    games: int,
    seats: int,
    weights: Record,
    rival: Record,
    batch: Batch,
    work: Record,
    rng: Record,
) -> float:
    """Seat 0's mean reward, or NaN once the batch is full. Decisions are recorded if `weights` has every seat."""
    state, moves = work.state, work.policy.choices
    total, record = 0.0, seats == EVERY_SEAT
    for _ in range(games):
        deal_at_random(state, empty, rng)
        first, in_endgame = work.decisions, False
        while state.turn != NOBODY:
            if work.decisions == len(batch.seat) or work.choices + MOST_CHOICES > len(batch.choices):
                work.decisions = first
                return math.nan
            if not in_endgame and not state.table and is_endgame(state):
                if not record or uniform(rng) > ENDGAMES_PLAYED:
                    break
                # The play so far is credited with the endgame's worth under best play, and the rest with its outcome.
                _estimate_advantages(work, batch, first)
                first, in_endgame = work.decisions, True
            seat = next_to_decide(state)
            moves.count = 0
            list_choices(state, seat, 0, moves)
            move = moves.codes[0]
            if moves.count > 1:
                move = _choose(weights if seats >> seat & 1 else rival, work, seat, rng, batch, record)
            apply_choice(state, seat, move)
        total += _estimate_advantages(work, batch, first)
    return total / games


class SelfPlay:
    def __init__(self, rows: int, random: Random) -> None:
        self._batch = new_batch(rows)
        self._work, self._rng = new(_WORK, guesser=load_guesser()), new_rng(random)

    def play(self, table: Record, games: int, weights: Record) -> bool:
        """Adds games to the batch, and returns whether it has room for more."""
        return not math.isnan(self.reward(table, games, EVERY_SEAT, weights, weights))

    def take_batch(self) -> Batch:
        """The decisions so far. They are overwritten by the next games."""
        rows, self._work.decisions, self._work.choices = int(self._work.decisions), 0, 0
        return Batch(*(column if column is self._batch.choices else column[:rows] for column in self._batch))

    def reward(self, table: Record, games: int, seats: int, weights: Record, rival: Record) -> float:
        """What seat 0 earns on average when `weights` has those seats, and each endgame is guessed."""
        return _play(table, games, seats, weights, rival, self._batch, self._work, self._rng)
