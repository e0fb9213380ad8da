"""The bit layout: how a set of cards, a set of seats and a move are each held in one integer.

A card's index is 4 × rank + suit, with the two as rank 0 and the suits in the order C D H S. That is its bit in a set,
so a set's lowest bit is its lowest card. A seat's bit is its number.

Three idioms are used throughout: `cards & -cards` is the set of the lowest card, `cards & (cards - 1)` is the set
without it, and `seats >> seat & 1` says whether a seat is in a set.
"""

# Plain aliases, because Numba and the bit operators need real integers.
CardIndex = int
CardSet = int
SeatSet = int
MoveCode = int

SUIT_COUNT = 4
RANK_COUNT = 13
CARD_COUNT = SUIT_COUNT * RANK_COUNT
MAX_PLAYERS = 10

ALL_CARDS = (1 << CARD_COUNT) - 1
TWOS = 0b1111
CLUBS = sum(1 << SUIT_COUNT * rank for rank in range(RANK_COUNT))
SPADES = CLUBS << 3
RED = CLUBS << 1 | CLUBS << 2
EVEN_SEATS = 0b0101010101

# From its lowest bit, a move holds its cards, six bits for the index of the card that it covers or calls, and its kind.
TARGET_SHIFT = CARD_COUNT
KIND_SHIFT = TARGET_SHIFT + 6
ATTACK = 1 << KIND_SHIFT
COVER = 2 << KIND_SHIFT
TRANSFER = 3 << KIND_SHIFT
TAKE = 4 << KIND_SHIFT
PASS = 5 << KIND_SHIFT
SHOW = 6 << KIND_SHIFT
SWAP = 7 << KIND_SHIFT
CATCH = 8 << KIND_SHIFT
KIND = 15 << KIND_SHIFT


def push(moves: list[MoveCode], move: MoveCode) -> None:
    """Compiled code replaces this with a push onto a fixed buffer."""
    moves.append(move)


def lowest_bit(bits: int) -> int:
    """The number of the lowest member of a set that is not empty."""
    return (bits & -bits).bit_length() - 1


def highest_cards(count: int) -> CardSet:
    """The deck of that size: a short one lacks the lowest ranks."""
    missing = (1 << (CARD_COUNT - count)) - 1
    return ALL_CARDS ^ missing


def suit_of(card: CardIndex) -> CardSet:
    """Every card of this card's suit."""
    return CLUBS << (card & 3)


def rank_of(card: CardIndex) -> int:
    """From 0 for a two to 12 for an ace."""
    return card >> 2


def count_of_rank(cards: CardSet, rank: int) -> int:
    return (cards >> SUIT_COUNT * rank & TWOS).bit_count()


def ranks_of(cards: CardSet) -> CardSet:
    """Every card that shares a rank with one of `cards`."""
    # Each rank's four bits are folded onto its club, and the product spreads that bit over all four again.
    cards |= cards >> 1
    return ((cards | cards >> 2) & CLUBS) * TWOS


def cover_move(target: CardIndex, card: CardSet) -> MoveCode:
    return COVER | target << TARGET_SHIFT | card


def target_of(move: MoveCode) -> CardIndex:
    """The attack card that a cover lies on, or the card that a catch calls."""
    return move >> TARGET_SHIFT & 63


def first_from(seats: SeatSet, seat: int) -> int:
    """The first of `seats` clockwise from `seat`, which counts itself and may be one past the last seat."""
    seats = seats >> seat << seat or seats  # those from `seat` up, or else all, to wrap round
    return (seats & -seats).bit_length() - 1


def last_before(seats: SeatSet, seat: int) -> int:
    """The first of `seats` counter-clockwise from `seat`."""
    return (seats & ((1 << seat) - 1) or seats).bit_length() - 1
