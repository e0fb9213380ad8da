"""A position as one seat sees it. Of other hands, this reads only their sizes and the cards that were shown."""

from durak.bots.greedy import cheapest_defence
from durak.bots.network.inputs import Row, expected, put, put_ranks, read_hands, rivals_of, share_of, top_rank
from durak.game.core.bits import CLUBS, first_from, last_before, lowest_bit, ranks_of
from durak.game.core.seats import side_of
from durak.game.core.state import ALL, SETS, SINGLE, State

SITUATION = 176


def describe_situation(state: State, seat: int, row: Row) -> int:
    hand, trumps = state.hands[seat], state.trumps
    known, unseen, hidden = read_hands(state, seat, rivals_of(state, seat))
    at = put_ranks(row, 0, hand, trumps)
    at = put_ranks(row, at, known, trumps)
    at = put_ranks(row, at, unseen, trumps)
    at = put_ranks(row, at, state.table, trumps)
    at = put_suits(row, at, hand, known, unseen, trumps)
    size = hand.bit_count()
    at = put(row, at, (size, min(size, 7), size <= 2, (hand & trumps).bit_count(), ranks_of(hand).bit_count() >> 2))
    at = put(row, at, (hidden, known.bit_count(), (known & trumps).bit_count()))
    at = put(row, at, (unseen.bit_count(), (unseen & trumps).bit_count()))
    at = put(row, at, (expected(trumps, known, unseen, share_of(unseen, hidden)),))
    at = put_bout(row, at, state, seat)
    at = put_seats(row, at, state, seat)
    return put_rules(row, at, state)


def put_suits(row: Row, at: int, hand: int, known: int, unseen: int, trumps: int) -> int:
    """The three plain suits, in an order that does not depend on their names."""
    trump = lowest_bit(trumps)
    a = suit_summary((trump + 1) & 3, hand, known, unseen)
    b = suit_summary((trump + 2) & 3, hand, known, unseen)
    c = suit_summary((trump + 3) & 3, hand, known, unseen)
    most, least = max(a, max(b, c)), min(a, min(b, c))
    for suit in (most, a + b + c - most - least, least):
        at = put(row, at, (suit >> 16, suit >> 12 & 15, suit >> 8 & 15, suit >> 4 & 15, suit & 15))
    return at


def suit_summary(suit: int, hand: int, known: int, unseen: int) -> int:
    """Five numbers of four bits each."""
    cards = CLUBS << suit
    own = (hand & cards).bit_count() << 4 | top_rank(hand & cards)
    theirs = (known & cards).bit_count() << 4 | top_rank(known & cards)
    return own << 12 | theirs << 4 | (unseen & cards).bit_count()


def put_bout(row: Row, at: int, state: State, seat: int) -> int:
    defends = seat == state.defender
    throws = state.table != 0 and not defends
    at = put(row, at, (not state.table, defends, throws, seat != state.turn, state.taking, seat == state.attacker))
    talon = state.talon_size
    face_up = top_rank(state.talon[1]) if talon else 0
    at = put(row, at, (talon, talon == 0, min(talon, 4), min(talon, 12), talon & 1, face_up, state.idle_bouts))
    attacks = state.attacks.bit_count()
    at = put(row, at, (attacks, state.limit - attacks, state.uncovered.bit_count()))
    defence = cheapest_defence(state) if defends else 0
    return put(
        row, at, ((state.uncovered & state.trumps).bit_count(), defence != 0, (defence & state.trumps).bit_count())
    )


def put_seats(row: Row, at: int, state: State, seat: int) -> int:
    side = side_of(state, seat)
    fewest, most, partners_cards = 52, 0, 0
    for other in range(state.players):
        size = state.hands[other].bit_count()
        if side >> other & 1:
            partners_cards += size if other != seat else 0
        elif state.playing >> other & 1:
            fewest, most = min(fewest, size), max(most, size)
    at = put(row, at, (min(fewest, most), most, partners_cards, (state.playing & side).bit_count() - 1))
    at = put(row, at, (state.hands[state.defender].bit_count(), state.hands[state.attacker].bit_count()))
    left, right = state.hands[first_from(state.playing, seat + 1)], state.hands[last_before(state.playing, seat)]
    known_trumps = state.shown & state.trumps
    at = put(row, at, (left.bit_count(), (left & known_trumps).bit_count()))
    at = put(row, at, (right.bit_count(), (right & known_trumps).bit_count()))
    # Who is attacked next: the seat after the defender if the attack is beaten, and the one after that if it is taken.
    first = first_from(state.playing, state.defender + 1)
    second = first_from(state.playing, first + 1)
    count = state.playing.bit_count()
    to_ask = state.throwers & state.holding & ~state.passed & ~(1 << seat)
    return put(row, at, (count, count <= 2, count == 3, seat == first, seat == second, to_ask.bit_count()))


def put_rules(row: Row, at: int, state: State) -> int:
    at = put(row, at, (state.hand_size == 5, state.lead != SINGLE, state.lead == SETS, state.covers_open_ranks))
    at = put(row, at, (state.free_throw_ins, state.who_throws != ALL, state.throw_in_after_take, state.transfer))
    return put(row, at, (state.teams, state.defender_draws_last, state.last_defence))
