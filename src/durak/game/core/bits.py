"""Sets of cards, sets of seats and moves, each held in one integer.

A card's bit is 4 × rank + suit, with the two as rank 0 and the suits in the order C D H S. So a set's lowest bit is
its lowest card. A seat's bit is its number.
"""

ALL_CARDS = (1 << 52) - 1
CLUBS = ALL_CARDS // 15
RED = CLUBS << 1 | CLUBS << 2
EVEN_SEATS = 0b0101010101
MAX_PLAYERS = 10

# A move is its kind, plus the set of cards played, plus (for a cover) the bit number of the card that it covers.
TARGET_SHIFT = 52
ATTACK = 1 << 58
COVER = 2 << 58
TRANSFER = 3 << 58
TAKE = 4 << 58
PASS = 5 << 58
KIND = 7 << 58


def push(moves: list[int], move: int) -> None:
    """Compiled code swaps this for a push onto a fixed buffer."""
    moves.append(move)


def lowest_bit(bits: int) -> int:
    """The number of the lowest member of a set that is not empty."""
    return (bits & -bits).bit_length() - 1


def ranks_of(cards: int) -> int:
    """Every card that shares a rank with one of `cards`."""
    cards |= cards >> 1
    return ((cards | cards >> 2) & CLUBS) * 15


def target_of(move: int) -> int:
    """The bit number of the attack card that a cover lies on."""
    return move >> TARGET_SHIFT & 63


def first_from(seats: int, seat: int) -> int:
    """The first of `seats` clockwise from `seat`, which counts itself and may be one past the last seat."""
    seats = seats >> seat << seat or seats
    return (seats & -seats).bit_length() - 1


def last_before(seats: int, seat: int) -> int:
    """The first of `seats` counter-clockwise from `seat`."""
    return (seats & ((1 << seat) - 1) or seats).bit_length() - 1
