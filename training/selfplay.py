"""Plays games with the network on the compiled path, and writes down its decisions."""

import math
from random import Random
from typing import Any, NamedTuple

import numpy as np

import durak.bots.compiled.network  # noqa: F401
from durak.bots.choices import MOST_CHOICES, decide, is_endgame, list_choices, next_to_decide, score_of
from durak.bots.compiled.dice import new_dice, uniform
from durak.bots.compiled.endgame import SOLVER, UNKNOWN, forget, solve
from durak.bots.compiled.glue import entry_point, jitable
from durak.bots.compiled.layout import MOVES, STATE, Record, new
from durak.bots.compiled.simulate import deal_at_random
from durak.bots.greedy import greedy_move
from durak.bots.network.choice import CHOICE
from durak.bots.network.layers import MIND, run_value, score_choice, take_in
from durak.bots.network.secrets import SECRETS, describe_secrets
from durak.bots.network.situation import SITUATION
from durak.game.core.state import NOBODY

SOLVER_NODES = 3000
LAMBDA = 0.85
# Who plays the seats that are not the learner's.
PAST_SELF, GREEDY = 0, 1

_WORK = np.dtype(
    [
        ("state", STATE),
        ("moves", MOVES),
        ("mind", MIND),
        ("logits", np.float64, MOST_CHOICES),
        ("decisions", np.int64),
        ("choices", np.int64),
        ("later_value", np.float64, 10),
        ("advantage", np.float64, 10),
    ],
    align=True,
)


class Batch(NamedTuple):
    """One row a decision, but for `choices`, which has one for each move that was open."""

    situations: Any
    secrets: Any
    choices: Any
    first_choice: Any
    choice_count: Any
    chosen: Any
    log_chance: Any
    seat: Any
    value: Any
    advantage: Any


def new_batch(rows: int) -> Batch:
    return Batch(
        situations=np.zeros((rows, SITUATION), np.int8),
        secrets=np.zeros((rows, SECRETS), np.int8),
        choices=np.zeros((rows * 8 + MOST_CHOICES, CHOICE), np.int8),
        first_choice=np.zeros(rows, np.int64),
        choice_count=np.zeros(rows, np.int64),
        chosen=np.zeros(rows, np.int64),
        log_chance=np.zeros(rows, np.float32),
        seat=np.zeros(rows, np.int64),
        value=np.zeros(rows, np.float32),
        advantage=np.zeros(rows, np.float32),
    )


@jitable
def _copy_row(rows: Any, row: int, values: Any) -> None:
    for place in range(len(values)):
        rows[row, place] = values[place]


@jitable
def _choose(weights: Record, work: Record, seat: int, dice: Record, heat: float, batch: Batch, note: bool) -> int:
    """Draws one of `work.moves` from the policy."""
    state, moves, mind = work.state, work.moves, work.mind
    take_in(weights, mind, state, seat)
    chosen, best = 0, -math.inf
    for place in range(moves.count):
        logit = work.logits[place] = score_choice(weights, mind, state, seat, moves.codes[place])
        if note:
            _copy_row(batch.choices, work.choices + place, mind.choice)
        logit -= heat * math.log(-math.log(uniform(dice)))
        if logit > best:
            chosen, best = place, logit
    if note:
        row = work.decisions
        describe_secrets(state, seat, mind.secrets)
        _copy_row(batch.situations, row, mind.situation)
        _copy_row(batch.secrets, row, mind.secrets)
        batch.first_choice[row], batch.choice_count[row], batch.chosen[row] = work.choices, moves.count, chosen
        total = 0.0
        for place in range(moves.count):
            total += math.exp(work.logits[place] - work.logits[chosen])
        batch.log_chance[row] = -math.log(total)
        batch.seat[row], batch.value[row] = seat, run_value(weights, mind)
        work.decisions += 1
        work.choices += moves.count
    return int(moves.codes[chosen])


@jitable
def _credit(work: Record, batch: Batch, first: int) -> None:
    """Generalised advantage estimation, from the scores in `work.later_value` back to the row `first`."""
    for seat in range(work.state.players):
        work.advantage[seat] = 0
    for row in range(work.decisions - 1, first - 1, -1):
        seat = batch.seat[row]
        surprise = work.later_value[seat] - batch.value[row]
        batch.advantage[row] = work.advantage[seat] = surprise + LAMBDA * work.advantage[seat]
        work.later_value[seat] = batch.value[row]


@entry_point
def _play(
    empty: Record,
    learners: int,
    weights: Record,
    rival: int,
    past: Record,
    heat: float,
    games: int,
    batch: Batch,
    note: bool,
    work: Record,
    solver: Record,
    dice: Record,
) -> float:
    state, moves = work.state, work.moves
    total = 0.0
    for _ in range(games):
        deal_at_random(state, empty, dice)
        solver.salt += 16
        first, tried = work.decisions, not note
        while state.turn != NOBODY:
            if work.decisions == len(batch.seat) or work.choices + MOST_CHOICES > len(batch.choices):
                work.decisions = first
                return math.nan
            if not tried and not state.table and is_endgame(state):
                # The play so far is credited with the endgame's exact value, and the endgame with its own outcome.
                tried = True
                if solve(solver, state, state.attacker, SOLVER_NODES) != UNKNOWN:
                    for seat in range(state.players):
                        work.later_value[seat] = solve(solver, state, seat, 10 * SOLVER_NODES) / 2
                    _credit(work, batch, first)
                    first = work.decisions
            seat = next_to_decide(state)
            moves.count = 0
            list_choices(state, seat, 0, moves)
            learning = learners >> seat & 1 != 0
            if moves.count == 1:
                move = moves.codes[0]
            elif learning or rival == PAST_SELF:
                move = _choose(weights if learning else past, work, seat, dice, heat, batch, note and learning)
            else:
                move = greedy_move(state, seat)
            decide(state, seat, move)
        for seat in range(state.players):
            work.later_value[seat] = score_of(state, seat)
        total += work.later_value[0]
        _credit(work, batch, first)
    return total / games


class SelfPlay:
    def __init__(self, rows: int, random: Random) -> None:
        self._batch = new_batch(rows)
        self._work, self._solver, self._dice = new(_WORK), new(SOLVER), new_dice(random)
        forget(self._solver, 4 * SOLVER_NODES)

    def play(self, table: Record, games: int, learners: int, weights: Record, past: Record) -> bool:
        """Adds games to the batch, with `past` in the seats that are not `learners`. Returns whether there is room."""
        tools = self._work, self._solver, self._dice
        return not math.isnan(_play(table, learners, weights, PAST_SELF, past, 1.0, games, self._batch, True, *tools))

    def take_batch(self) -> Batch:
        """The decisions so far. They are overwritten by the next games."""
        rows, self._work.decisions, self._work.choices = int(self._work.decisions), 0, 0
        return Batch(*(column if column is self._batch.choices else column[:rows] for column in self._batch))

    def score(self, table: Record, games: int, seats: int, weights: Record, past: Record | None = None) -> float:
        """The mean score of seat 0 when `seats` play their best moves, against `past` or else `greedy`."""
        rival = (GREEDY, weights) if past is None else (PAST_SELF, past)
        tools = self._work, self._solver, self._dice
        return _play(table, seats, weights, *rival, 0.0, games, self._batch, False, *tools)
