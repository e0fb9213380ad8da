"""Samples deals in proportion to how well they explain the other players' moves.

A Metropolis chain exchanges two hidden cards at a time in a `History`, and asks the policy how likely each move would
then have been. So a take suggests that there was no cheap cover, and a pass that there was no match, with no rule for
either.

The chain also guesses each player's style: they follow the policy, or play like `greedy`, as beginners do.
"""

import numpy as np

from durak.bots.choices import list_choices
from durak.bots.compiled.jit import inlined, jitable
from durak.bots.compiled.layout import STATE, Record, as_record, copy_all_but_talon
from durak.bots.compiled.policy import chance_of, score_choices
from durak.bots.compiled.rng import pick, stack_talon, uniform
from durak.bots.greedy import WAIT, greedy_move
from durak.bots.history import NEVER, History
from durak.game.core.bits import CARD_COUNT, COVER, KIND, PASS, lowest_bit, push, target_of
from durak.game.core.state import NOBODY

MOST_PAST_MOVES = 48
GREEDY_ODDS = 0.25  # that a player is greedy, before they have moved
GREEDY_SLIPS = 0.04  # the share of a greedy player's moves that may be anything

_PAST_MOVE = np.dtype(
    [
        *((name, np.int64) for name in ("time", "seat", "move")),
        *((name, np.float64) for name in ("chance", "new_chance")),  # a chance of 0 is not yet worked out
        ("state", STATE),
    ],
    align=True,
)
BELIEF = np.dtype(
    [
        *((name, np.int64) for name in ("viewer", "movable", "count", "greedy")),
        # Other players are taken to follow the policy loosely, and this share of their moves to be anything at all.
        *((name, np.float64) for name in ("temperature", "noise")),
        *((name, np.int64, CARD_COUNT) for name in ("holder", "arrival", "played_at")),
        ("now", STATE),
        ("past_moves", _PAST_MOVE, MOST_PAST_MOVES),
    ],
    align=True,
)


def load_history(belief: Record, history: History, viewer: int) -> None:
    belief.viewer, belief.movable, belief.count = viewer, history.movable, len(history.past_moves)
    belief.holder, belief.arrival, belief.played_at = history.holder, history.arrival, history.played_at
    # Everyone starts as greedy: a chain leaves that narrow style far more easily than it finds it.
    belief.greedy = ((1 << history.now.players) - 1) & ~(1 << viewer)
    belief["now"] = as_record(history.now)
    past_moves = belief["past_moves"].view(np.ndarray)
    for place, past_move in enumerate(history.past_moves):
        past_moves[place] = (past_move.time, past_move.seat, past_move.move, 0.0, 0.0, as_record(past_move.state))


@jitable
def _chance(belief: Record, past_move: Record, policy: Record, weights: Record) -> float:
    """How likely that player was to make that move, with the hand and style that the chain now gives them."""
    state, seat, move, choices = past_move.state, past_move.seat, past_move.move, policy.choices
    choices.count = 0
    list_choices(state, seat, 1 << target_of(move) if move & KIND == COVER else 0, choices)
    policy.work += 1
    if choices.codes[choices.count - 1] == WAIT and move == PASS:
        move = WAIT
    chosen = 0
    while chosen < choices.count and choices.codes[chosen] != move:
        chosen += 1
    if chosen == choices.count:
        push(choices, move)
    if choices.count == 1:
        return 1.0
    if belief.greedy >> seat & 1:
        return float((1 - GREEDY_SLIPS) * (greedy_move(state, seat) == move) + GREEDY_SLIPS / choices.count)
    score_choices(policy, weights, state, seat)
    return float((1 - belief.noise) * chance_of(policy, chosen, belief.temperature) + belief.noise / choices.count)


@inlined
def _held(belief: Record, card: int, past_move: Record) -> bool:
    return bool(belief.holder[card] == past_move.seat and belief.arrival[card] <= past_move.time)


@jitable
def propose_exchange(belief: Record, policy: Record, weights: Record, rng: Record) -> None:
    """One step of the chain: proposes that a hidden card in a hand change places with any movable card."""
    now = belief.now
    hidden = belief.movable & ~(now.public_cards | now.discards | now.table | now.talon[now.talon_size])
    if not hidden:
        return
    a, b = lowest_bit(pick(rng, hidden)), lowest_bit(pick(rng, belief.movable))
    was_played = belief.played_at[b] != NEVER
    if was_played and (belief.holder[a] != belief.holder[b] or belief.arrival[a] > belief.played_at[b]):
        return
    pair, odds = 1 << a | 1 << b, 1.0
    for place in range(belief.count):
        past_move = belief.past_moves[place]
        if _held(belief, a, past_move) != _held(belief, b, past_move):
            past_move.chance = past_move.chance or _chance(belief, past_move, policy, weights)
            past_move.state.hands[past_move.seat] ^= pair
            past_move.new_chance = _chance(belief, past_move, policy, weights)
            odds *= past_move.new_chance / past_move.chance
    accepted = uniform(rng) < odds
    for place in range(belief.count):
        past_move = belief.past_moves[place]
        if _held(belief, a, past_move) != _held(belief, b, past_move):
            if accepted:
                past_move.chance = past_move.new_chance
            else:
                past_move.state.hands[past_move.seat] ^= pair
    if accepted:
        if belief.holder[a] != belief.holder[b]:
            now.hands[belief.holder[a]] ^= pair
            if belief.holder[b] == NOBODY:
                now.talon[now.talon_size] ^= pair  # its order is drawn anew for each deal
            else:
                now.hands[belief.holder[b]] ^= pair
        belief.holder[a], belief.holder[b] = belief.holder[b], belief.holder[a]
        belief.arrival[a], belief.arrival[b] = belief.arrival[b], belief.arrival[a]


@jitable
def propose_style(belief: Record, seat: int, policy: Record, weights: Record, rng: Record) -> None:
    """A step of the chain that proposes to change one player's style."""
    odds = 1 / GREEDY_ODDS if belief.greedy >> seat & 1 else GREEDY_ODDS
    for place in range(belief.count):
        past_move = belief.past_moves[place]
        if past_move.seat == seat:
            past_move.chance = past_move.chance or _chance(belief, past_move, policy, weights)
            belief.greedy ^= 1 << seat
            past_move.new_chance = _chance(belief, past_move, policy, weights)
            belief.greedy ^= 1 << seat
            odds *= past_move.new_chance / past_move.chance
    if uniform(rng) * (1 + odds) < odds:
        belief.greedy ^= 1 << seat
        for place in range(belief.count):
            past_move = belief.past_moves[place]
            if past_move.seat == seat:
                past_move.chance = past_move.new_chance


@jitable
def deal_from(belief: Record, deal: Record, rng: Record) -> None:
    """The hands as the chain now has them, over a newly shuffled talon."""
    now = belief.now
    copy_all_but_talon(deal, now)
    if now.talon_size:
        deal.talon[1] = now.talon[1]
        stack_talon(deal, now.talon[now.talon_size] ^ now.talon[1], 1, rng)
