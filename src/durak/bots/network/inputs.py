"""What the descriptions of a position and of a move have in common.

Every input is a whole number from 0 to 127, and none names a suit: a card is a trump or is plain.
"""

from typing import Any

from durak.game.core.bits import lowest_bit
from durak.game.core.state import State

Row = Any  # an array of int8


def put(row: Row, at: int, values: tuple[int, ...]) -> int:
    """Writes `values` at `at`, and returns the place after them."""
    row[at : at + len(values)] = values
    return at + len(values)


def put_ranks(row: Row, at: int, cards: int, trumps: int) -> int:
    """For each rank, how many of `cards` are plain, and then whether its trump is among them."""
    plain = cards & ~trumps
    cards = (cards & trumps) >> lowest_bit(trumps)
    for rank in range(13):
        row[at + rank] = (plain >> 4 * rank & 15).bit_count()
        row[at + 13 + rank] = cards >> 4 * rank & 1
    return at + 26


def top_rank(cards: int) -> int:
    """From 1 for a two to 13 for an ace, or 0 for no cards."""
    return (cards.bit_length() + 3) >> 2


def rivals_of(state: State, seat: int) -> int:
    """The seats whose cards `seat` is playing against in this bout."""
    return state.throwers & state.holding if seat == state.defender else 1 << state.defender


def read_hands(state: State, seat: int, others: int) -> tuple[int, int, int]:
    """What `seat` can tell of the hands of `others`.

    Returns the cards that they are sure to hold, the cards that may be anywhere, and how many of those they hold.
    """
    unseen = state.deck & ~(state.hands[seat] | state.shown | state.discards | state.table)
    known = size = 0
    while others:
        hand = state.hands[lowest_bit(others)]
        known |= hand & state.shown
        size += hand.bit_count()
        others &= others - 1
    hidden = size - known.bit_count()
    if hidden == unseen.bit_count():
        return known | unseen, 0, 0
    return known, unseen, hidden


def share_of(unseen: int, hidden: int) -> int:
    """The chance, in 64ths, that one of the `unseen` cards is among `hidden` of them."""
    return 64 * hidden // max(unseen.bit_count(), 1)


def expected(cards: int, known: int, unseen: int, share: int) -> int:
    """How many of `cards` the rivals hold on average, in eighths."""
    return 8 * (cards & known).bit_count() + ((cards & unseen).bit_count() * share >> 3)
