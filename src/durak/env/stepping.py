"""The compiled loops of the batched environment."""

from typing import Any

import numpy as np

import durak.bots.compiled.network  # noqa: F401
from durak.bots.choices import apply_choice, next_to_decide
from durak.bots.compiled.jit import entry_point, inlined, jitable, register
from durak.bots.compiled.layout import MOVES, RNG, STATE, Record
from durak.bots.compiled.rng import below, nth_member
from durak.bots.compiled.simulate import deal_at_random
from durak.bots.greedy import WAIT, greedy_move
from durak.env import actions, observations
from durak.env.actions import allow, drafted_card, move_of, reward_of
from durak.env.observations import observe
from durak.game.core.bits import lowest_bit, push
from durak.game.core.legal import list_moves
from durak.game.core.state import NOBODY

register(actions)
register(observations)

TABLE = np.dtype([("draft", np.int64), ("seat", np.int64), ("state", STATE)], align=True)
WORKSPACE = np.dtype(
    [("rng", RNG), ("actions_rng", RNG), ("opponent", np.int64), ("empty", STATE), ("moves", MOVES)], align=True
)
OPPONENTS = (None, "random", "greedy")  # the bots that run in compiled code, by their `opponent`
GREEDY = OPPONENTS.index("greedy")


@inlined
def _clear(row: Any) -> None:
    for place in range(len(row)):
        row[place] = 0


@inlined
def _list_options(state: Record, seat: int, moves: Record) -> None:
    moves.count = 0
    list_moves(state, seat, moves)
    if seat != state.turn:
        push(moves, WAIT)


@jitable
def _let_opponent_play(state: Record, workspace: Record) -> None:
    """Plays every other seat, until seat 0 has to decide or the game is over."""
    moves = workspace.moves
    while workspace.opponent and state.turn != NOBODY:
        seat = next_to_decide(state)
        if seat == 0:
            return
        if workspace.opponent == GREEDY:
            move = greedy_move(state, seat)
        else:
            _list_options(state, seat, moves)
            move = moves.codes[below(workspace.rng, moves.count)]
        apply_choice(state, seat, move)


@entry_point
def step_tables(tables: Any, workspace: Record, chosen: Any, outputs: Any) -> None:
    """Makes one allowed action at each table. With no actions at all, it deals at every table."""
    rows, masks, seats, rewards, done = outputs
    for game in range(len(tables)):
        table, moves = tables[game], workspace.moves
        state = table.state
        if not len(chosen):
            state.turn, table.draft = NOBODY, 0
        elif drafted_card(state, chosen[game]):
            table.draft |= drafted_card(state, chosen[game])
        else:
            apply_choice(state, table.seat, move_of(state, chosen[game], table.draft))
            table.draft = 0
            _let_opponent_play(state, workspace)
        done[game] = len(chosen) and state.turn == NOBODY
        for seat in range(rewards.shape[1]):
            rewards[game, seat] = reward_of(state, seat) if done[game] else 0.0
        while state.turn == NOBODY:  # a game can end before seat 0 has had a turn
            deal_at_random(state, workspace.empty, workspace.rng)
            _let_opponent_play(state, workspace)

        seats[game] = table.seat = next_to_decide(state)
        row, mask = rows[game], masks[game]
        _clear(row)
        observe(state, table.seat, table.draft, row)
        _list_options(state, table.seat, moves)
        _clear(mask)
        for place in range(moves.count):
            allow(state, moves.codes[place], table.draft, mask)


@entry_point
def pick_allowed(words: Any, rng: Record, chosen: Any) -> None:
    """One random allowed action for each mask. It reads four bytes at a time, since nearly all of them are zero."""
    for game in range(len(chosen)):
        count = 0
        for word in range(words.shape[1]):
            count += int(words[game, word]).bit_count()
        skip, word = below(rng, count), 0
        while skip >= int(words[game, word]).bit_count():
            skip -= int(words[game, word]).bit_count()
            word += 1
        chosen[game] = 4 * word + (lowest_bit(nth_member(int(words[game, word]), skip)) >> 3)
