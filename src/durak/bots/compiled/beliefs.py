"""Samples deals in proportion to how well they explain the other players' moves.

A Metropolis chain swaps two cards at a time in a made-up past, and asks the policy how likely each move would then have
been. So a take suggests that there was no cheap cover, and a pass that there was no match, with no rule for either.

The chain also guesses each player's style. One who is "plain" just plays the cheapest card, as beginners do.
"""

import numpy as np

from durak.bots.choices import list_choices
from durak.bots.compiled.dice import pick, stack_talon, uniform
from durak.bots.compiled.glue import inlined, jitable
from durak.bots.compiled.layout import STATE, Record, as_record, copy_all_but_talon
from durak.bots.compiled.policy import chance_of, score_choices
from durak.bots.greedy import WAIT, greedy_move
from durak.bots.past import NEVER, Past
from durak.game.core.bits import COVER, KIND, PASS, lowest_bit, push, target_of
from durak.game.core.state import NOBODY

MOST_MOMENTS = 48
PLAIN_ODDS = 0.25  # that a player is plain, before they have moved
PLAIN_SLIPS = 0.04  # the share of a plain player's moves that may be anything

_MOMENT = np.dtype(
    [
        *((name, np.int64) for name in ("time", "seat", "move")),
        *((name, np.float64) for name in ("chance", "new_chance")),
        ("state", STATE),
    ],
    align=True,
)
BELIEF = np.dtype(
    [
        *((name, np.int64) for name in ("viewer", "movable", "count", "plain")),
        # Other players are taken to follow the policy loosely, and this share of their moves to be anything at all.
        *((name, np.float64) for name in ("heat", "bluff")),
        *((name, np.int64, 52) for name in ("holder", "arrival", "played_at")),
        ("now", STATE),
        ("moments", _MOMENT, MOST_MOMENTS),
    ],
    align=True,
)


def load_past(belief: Record, past: Past, viewer: int) -> None:
    belief.viewer, belief.movable, belief.count = viewer, past.movable, len(past.moments)
    belief.holder, belief.arrival, belief.played_at = past.holder, past.arrival, past.played_at
    # Everyone starts as plain: a chain leaves that narrow style far more easily than it finds it.
    belief.plain = ((1 << past.now.players) - 1) & ~(1 << viewer)
    belief["now"] = as_record(past.now)
    moments = belief["moments"].view(np.ndarray)
    for place, moment in enumerate(past.moments):
        moments[place] = (moment.time, moment.seat, moment.move, 0.0, 0.0, as_record(moment.state))


@jitable
def _chance(belief: Record, moment: Record, policy: Record, weights: Record) -> float:
    state, seat, move, choices = moment.state, moment.seat, moment.move, policy.choices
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
    if belief.plain >> seat & 1:
        return float((1 - PLAIN_SLIPS) * (greedy_move(state, seat) == move) + PLAIN_SLIPS / choices.count)
    score_choices(policy, weights, state, seat)
    return float((1 - belief.bluff) * chance_of(policy, chosen, belief.heat) + belief.bluff / choices.count)


@inlined
def _had(belief: Record, card: int, moment: Record) -> bool:
    return bool(belief.holder[card] == moment.seat and belief.arrival[card] <= moment.time)


@jitable
def revise(belief: Record, policy: Record, weights: Record, dice: Record) -> None:
    """One step of the chain: offers to swap a hidden card in a hand with any card whose story is in doubt."""
    now = belief.now
    hidden = belief.movable & ~(now.shown | now.discards | now.table | now.talon[now.talon_size])
    if not hidden:
        return
    a, b = lowest_bit(pick(dice, hidden)), lowest_bit(pick(dice, belief.movable))
    was_played = belief.played_at[b] != NEVER
    if was_played and (belief.holder[a] != belief.holder[b] or belief.arrival[a] > belief.played_at[b]):
        return
    pair, odds = 1 << a | 1 << b, 1.0
    for place in range(belief.count):
        moment = belief.moments[place]
        if _had(belief, a, moment) != _had(belief, b, moment):
            moment.chance = moment.chance or _chance(belief, moment, policy, weights)
            moment.state.hands[moment.seat] ^= pair
            moment.new_chance = _chance(belief, moment, policy, weights)
            odds *= moment.new_chance / moment.chance
    accepted = uniform(dice) < odds
    for place in range(belief.count):
        moment = belief.moments[place]
        if _had(belief, a, moment) != _had(belief, b, moment):
            if accepted:
                moment.chance = moment.new_chance
            else:
                moment.state.hands[moment.seat] ^= pair
    if accepted:
        if belief.holder[a] != belief.holder[b]:
            now.hands[belief.holder[a]] ^= pair
            if belief.holder[b] == NOBODY:
                now.talon[now.talon_size] ^= pair  # only the whole is kept up, since each deal is shuffled anew
            else:
                now.hands[belief.holder[b]] ^= pair
        belief.holder[a], belief.holder[b] = belief.holder[b], belief.holder[a]
        belief.arrival[a], belief.arrival[b] = belief.arrival[b], belief.arrival[a]


@jitable
def revise_style(belief: Record, seat: int, policy: Record, weights: Record, dice: Record) -> None:
    """A step of the chain that offers to change one player's style."""
    odds = 1 / PLAIN_ODDS if belief.plain >> seat & 1 else PLAIN_ODDS
    for place in range(belief.count):
        moment = belief.moments[place]
        if moment.seat == seat:
            moment.chance = moment.chance or _chance(belief, moment, policy, weights)
            belief.plain ^= 1 << seat
            moment.new_chance = _chance(belief, moment, policy, weights)
            belief.plain ^= 1 << seat
            odds *= moment.new_chance / moment.chance
    if uniform(dice) * (1 + odds) < odds:
        belief.plain ^= 1 << seat
        for place in range(belief.count):
            moment = belief.moments[place]
            if moment.seat == seat:
                moment.chance = moment.new_chance


@jitable
def deal_from(belief: Record, deal: Record, dice: Record) -> None:
    """The hands as the chain now has them, over a newly shuffled talon."""
    now = belief.now
    copy_all_but_talon(deal, now)
    if now.talon_size:
        deal.talon[1] = now.talon[1]
        stack_talon(deal, now.talon[now.talon_size] ^ now.talon[1], 1, dice)
