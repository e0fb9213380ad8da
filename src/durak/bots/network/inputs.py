"""What the descriptions of a position and of a move have in common.

Every input is a whole number from 0 to 127, and none names a suit: a card is a trump or is plain, or else a spade
where spades are apart.
"""

from itertools import accumulate
from typing import Any

from durak.game.core.bits import RANK_COUNT, SPADES, SUIT_COUNT, CardSet, SeatSet, count_of_rank, lowest_bit, ranks_of
from durak.game.core.state import State

Row = Any  # an array of int8
BY_RANK = 2 * RANK_COUNT  # the size of what `put_ranks` writes


def section_starts(*sizes: int) -> list[int]:
    """Where each section of a row begins, and then the size of the row."""
    return list(accumulate(sizes, initial=0))


def put(row: Row, at: int, values: tuple[int, ...]) -> int:
    """Writes `values` at `at`, and returns the place after them."""
    row[at : at + len(values)] = values
    return at + len(values)


def put_ranks(row: Row, at: int, cards: CardSet, trumps: CardSet) -> int:
    """For each rank, how many of `cards` are plain, and then whether its trump is among them."""
    plain = cards & ~trumps
    cards = (cards & trumps) >> lowest_bit(trumps)  # as if clubs were trumps
    for rank in range(RANK_COUNT):
        row[at + rank] = count_of_rank(plain, rank)
        row[at + RANK_COUNT + rank] = cards >> SUIT_COUNT * rank & 1
    return at + BY_RANK


def top_rank(cards: CardSet) -> int:
    """From 1 for a two to 13 for an ace, or 0 for no cards."""
    return (cards.bit_length() + 3) >> 2


def rank_count(cards: CardSet) -> int:
    return ranks_of(cards).bit_count() // SUIT_COUNT


def above(cards: CardSet) -> CardSet:
    """Every card that none of `cards` beats within its suit."""
    # Each card is copied to all the lower ranks of its suit.
    cards |= cards >> SUIT_COUNT
    cards |= cards >> 2 * SUIT_COUNT
    cards |= cards >> 4 * SUIT_COUNT
    return ~(cards | cards >> 8 * SUIT_COUNT)


def spades_apart(state: State) -> CardSet:
    """The cards that no trump beats, although they are plain."""
    return SPADES & ~state.trumps if state.spades_apart else 0


def rivals_of(state: State, seat: int) -> SeatSet:
    """The seats whose cards `seat` is playing against in this bout."""
    return (state.throwers | 1 << state.attacker) & state.holding if seat == state.defender else 1 << state.defender


def read_hands(state: State, seat: int, others: SeatSet) -> tuple[int, int, int]:
    """What `seat` can tell of the hands of `others`.

    Returns the cards that they are sure to hold, the cards that may be anywhere, and how many of those they hold.
    """
    unseen = state.deck & ~(state.hands[seat] | state.public_cards | state.discards | state.table)
    known = size = 0
    while others:
        hand = state.hands[lowest_bit(others)]
        known |= hand & state.public_cards
        size += hand.bit_count()
        others &= others - 1
    hidden = size - known.bit_count()
    if hidden == unseen.bit_count():
        return known | unseen, 0, 0
    return known, unseen, hidden


def share_of(unseen: CardSet, hidden: int) -> int:
    """The chance, in 64ths, that one of the `unseen` cards is among `hidden` of them."""
    return 64 * hidden // max(unseen.bit_count(), 1)


def expected(cards: CardSet, known: CardSet, unseen: CardSet, share: int) -> int:
    """How many of `cards` the rivals hold on average, in eighths."""
    return 8 * (cards & known).bit_count() + ((cards & unseen).bit_count() * share >> 3)
