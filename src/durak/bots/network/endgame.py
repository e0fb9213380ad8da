"""A second, smaller network, which guesses who wins an endgame from the two hands at the start of a bout.

It has learned from the solver. Each card, suit and rank picks a row of its first matrix, by how it stands to the other
cards, and those rows are added up. So it knows neither the names of the suits nor which ranks are left.
"""

import math
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from durak.bots.choices import value_of
from durak.bots.greedy import cheapest
from durak.bots.network.inputs import above, rank_count, section_starts, spades_apart
from durak.bots.network.layers import CONTEXT, NARROW, layer
from durak.game.core.bits import CARD_COUNT, CLUBS, SUIT_COUNT, CardSet, lowest_bit, ranks_of, suit_of
from durak.game.core.legal import beaters
from durak.game.core.seats import side_of
from durak.game.core.state import NONE, SETS, State

SHIPPED = Path(__file__).with_name("endgame.npz")

# The rows about one hand. The attacker's come first, and then the defender's.
(
    PLAIN_CARD,  # by the numbers of cards above it, below it and of its rank, in each hand
    TRUMP_CARD,
    COVERS,
    SIZE,
    RANKS,
    BEATABLE_RANKS,
    TRUMPS,
    HAND_ROWS,
) = section_starts(486, 81, 48, 14, 8, 8, 6)
_, SUIT, RANK, RULES, RULE_ROWS = section_starts(2 * HAND_ROWS, 3 * 64, 48, 9)
# Transfers change what every card is worth, so tables with them have rows of their own.
ROWS = 2 * RULE_ROWS
MOST_ROWS = 2 * CARD_COUNT + 40

SHAPES = {
    "rows": (ROWS, CONTEXT),
    "hidden": (CONTEXT, NARROW),
    "hidden_bias": (NARROW,),
    "wins": (NARROW, 2),  # the logits of a forced win for the attacker, and for the defender
    "wins_bias": (2,),
}
GUESSER = np.dtype(
    [
        *((name, np.float32, shape) for name, shape in SHAPES.items()),
        ("sums", np.float32, (CONTEXT,)),
        ("narrow", np.float32, (NARROW,)),
        ("logits", np.float32, (2,)),
        ("picked", np.int64, MOST_ROWS),
        ("count", np.int64),
    ],
    align=True,
)


@cache
def load_guesser() -> Any:
    """A GUESSER record, to be copied: each thread needs one of its own."""
    guesser = np.zeros(1, np.dtype((np.record, GUESSER)))[0]
    with np.load(SHIPPED, allow_pickle=False) as arrays:
        for name in SHAPES:
            guesser[name] = arrays[name]
    return guesser


def pick_row(guesser: Any, row: int) -> None:
    guesser.picked[guesser.count] = row
    guesser.count += 1


def up_to_two(cards: CardSet) -> int:
    return min(cards.bit_count(), 2)


def describe_hand(state: State, own: CardSet, other: CardSet, guesser: Any, first: int) -> None:
    trumps, held_ranks, cards = state.trumps, ranks_of(own), own
    while cards:
        card = lowest_bit(cards)
        cards &= cards - 1
        higher, rank = suit_of(card) & -2 << card, ranks_of(1 << card) ^ 1 << card
        row = 3 * up_to_two(other & higher) + up_to_two(other & suit_of(card) & ~higher)
        row = 9 * row + 3 * up_to_two(own & rank & ~trumps) + up_to_two(other & rank & ~trumps)
        if trumps >> card & 1:
            pick_row(guesser, first + TRUMP_CARD + row)
        else:
            row = 6 * row + 3 * (own & higher != 0) + (own & rank & trumps != 0) + 2 * (other & rank & trumps != 0)
            pick_row(guesser, first + PLAIN_CARD + row)
        # Which covers it has, and whether they would let its holder throw in.
        covers = other & beaters(state, card)
        cover = cheapest(state, covers)
        row = 16 * ((cover != 0) + (cover & trumps != 0)) + 8 * (cover & held_ranks != 0)
        row += 4 * (covers & ~held_ranks != 0) + 2 * (other & ranks_of(cover) != cover) + (own & rank != 0)
        pick_row(guesser, first + COVERS + row)
    pick_row(guesser, first + SIZE + min(own.bit_count(), 13))
    pick_row(guesser, first + RANKS + min(rank_count(own), 7))
    pick_row(guesser, first + BEATABLE_RANKS + min(rank_count(own & ~above(other)), 7))
    pick_row(guesser, first + TRUMPS + min((own & trumps).bit_count(), 5))


def describe_endgame(state: State, guesser: Any) -> None:
    attacking, defending, trumps = state.hands[state.attacker], state.hands[state.defender], state.trumps
    first, guesser.count = state.transfer * RULE_ROWS, 0
    describe_hand(state, attacking, defending, guesser, first)
    describe_hand(state, defending, attacking, guesser, first + HAND_ROWS)
    for number in range(SUIT_COUNT):
        suit = CLUBS << number
        cards, holders = (attacking | defending) & suit, 1  # a bit for each of its five best cards, after a leading 1
        while cards and holders < 32:
            card = cards.bit_length() - 1
            cards, holders = cards ^ 1 << card, 2 * holders + (attacking >> card & 1)
        pick_row(guesser, first + SUIT + 64 * (suit == trumps) + 128 * (suit == spades_apart(state)) + holders)
    cards = attacking | defending
    while cards:
        rank = ranks_of(cards & -cards)
        cards &= ~rank
        row = 4 * (attacking & rank & ~trumps).bit_count() + (defending & rank & ~trumps).bit_count()
        row = 3 * row + (attacking & rank & trumps != 0) + 2 * (defending & rank & trumps != 0)
        pick_row(guesser, first + RANK + row)
    rules = state.transfer_several | state.show_trump << 1 | (state.lead == SETS) << 2 | (state.hand_size == 5) << 3
    rules |= (not state.covers_open_ranks) << 4 | (not state.throw_in_after_take) << 5 | (not state.last_defence) << 6
    rules |= (state.who_throws == NONE) << 7 | min(state.lead, 1) << 8
    while rules:
        pick_row(guesser, first + RULES + lowest_bit(rules))
        rules &= rules - 1


def guess_winner(state: State, guesser: Any) -> None:
    """Fills in `guesser.logits`."""
    describe_endgame(state, guesser)
    sums = guesser.sums
    for column in range(CONTEXT):
        sums[column] = 0
    for place in range(guesser.count):
        row = guesser.rows[guesser.picked[place]]
        for column in range(CONTEXT):
            sums[column] += row[column]
    layer(guesser.narrow, guesser.hidden_bias, guesser.hidden, sums)
    layer(guesser.logits, guesser.wins_bias, guesser.wins, guesser.narrow)


def guessed_value(state: State, guesser: Any, seat: int, aim: int) -> float:
    """What `value_of` will give the seat on average, by the last guess."""
    attacker_wins, defender_wins = 1 / (1 + math.exp(-guesser.logits[0])), 1 / (1 + math.exp(-guesser.logits[1]))
    drawn = max(1 - attacker_wins - defender_wins, 0.0)
    total = attacker_wins * value_of(state, side_of(state, state.defender), seat, aim)
    total += defender_wins * value_of(state, side_of(state, state.attacker), seat, aim)
    return (total + drawn * value_of(state, 0, seat, aim)) / (attacker_wins + defender_wins + drawn)
