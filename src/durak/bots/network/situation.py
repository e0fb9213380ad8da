"""A position as one seat sees it. Of other hands, this reads only their sizes and their public cards."""

from durak.bots.greedy import cheapest_defence
from durak.bots.network.inputs import (
    BY_RANK,
    Row,
    above,
    expected,
    put,
    put_ranks,
    rank_count,
    read_hands,
    rivals_of,
    section_starts,
    share_of,
    spades_apart,
    top_rank,
)
from durak.game.core.bits import CARD_COUNT, CLUBS, CardSet, first_from, last_before, lowest_bit, ranks_of
from durak.game.core.legal import transfer_room
from durak.game.core.seats import side_of
from durak.game.core.state import ALL, ATTACKER, NEAREST, NONE, SETS, SINGLE, State

(
    HAND,  # by rank
    KNOWN,  # by rank: what the rivals of this bout are sure to hold
    UNSEEN,  # by rank
    TABLE,  # by rank
    PLAIN_SUITS,  # five numbers for each
    HAND_COUNTS,
    RIVAL_COUNTS,
    BOUT,  # the seat's role, the talon and the attack
    SEATS,  # sizes of hands, and who is attacked next
    RULES,
    HOUSE_RULES,
    SPADES_APART,
    STANDING,  # how the hand compares with the cards that the rivals may hold
    NEXT_PLAYERS,  # nine numbers for each of the next three who are in
    SITUATION_SIZE,
) = section_starts(BY_RANK, BY_RANK, BY_RANK, BY_RANK, 15, 5, 6, 19, 16, 11, 13, 4, 10, 27)


def describe_situation(state: State, seat: int, row: Row) -> None:
    hand, trumps = state.hands[seat], state.trumps
    known, unseen, hidden = read_hands(state, seat, rivals_of(state, seat))
    put_ranks(row, HAND, hand, trumps)
    put_ranks(row, KNOWN, known, trumps)
    put_ranks(row, UNSEEN, unseen, trumps)
    put_ranks(row, TABLE, state.table, trumps)
    put_suits(row, PLAIN_SUITS, hand, known, unseen, trumps)
    size, share = hand.bit_count(), share_of(unseen, hidden)
    put(row, HAND_COUNTS, (size, min(size, 7), size <= 2, (hand & trumps).bit_count(), rank_count(hand)))
    at = put(row, RIVAL_COUNTS, (hidden, known.bit_count(), (known & trumps).bit_count()))
    at = put(row, at, (unseen.bit_count(), (unseen & trumps).bit_count()))
    put(row, at, (expected(trumps, known, unseen, share),))
    put_bout(row, BOUT, state, seat)
    put_seats(row, SEATS, state, seat)
    put_rules(row, RULES, state)
    put_house_rules(row, HOUSE_RULES, state, hand)
    spades = spades_apart(state)
    own, others = hand & spades, (known | unseen) & spades
    put(row, SPADES_APART, (spades != 0, own.bit_count(), top_rank(own), others.bit_count()))

    plain, unbeaten, too_high = ~trumps, hand & above(known | unseen), above(hand)
    on_table = ranks_of(state.table)
    at = put(row, STANDING, ((unbeaten & plain).bit_count(), (unbeaten & trumps).bit_count()))
    at = put(row, at, ((hand & plain & above(known)).bit_count(), (hand & plain & on_table).bit_count()))
    at = put(row, at, (rank_count(hand & ~unbeaten),))
    for cards in (too_high & plain, too_high & trumps, on_table & plain, on_table & too_high, ranks_of(hand)):
        at = put(row, at, (min(expected(cards, known, unseen, share), 48),))
    put_next_players(row, NEXT_PLAYERS, state, seat)


def put_suits(row: Row, at: int, hand: CardSet, known: CardSet, unseen: CardSet, trumps: CardSet) -> int:
    """The three plain suits, in an order that does not depend on their names."""
    trump = lowest_bit(trumps)
    a = suit_summary((trump + 1) & 3, hand, known, unseen)
    b = suit_summary((trump + 2) & 3, hand, known, unseen)
    c = suit_summary((trump + 3) & 3, hand, known, unseen)
    most, least = max(a, max(b, c)), min(a, min(b, c))
    for suit in (most, a + b + c - most - least, least):
        at = put(row, at, (suit >> 16, suit >> 12 & 15, suit >> 8 & 15, suit >> 4 & 15, suit & 15))
    return at


def suit_summary(suit: int, hand: CardSet, known: CardSet, unseen: CardSet) -> int:
    """The count and top rank in hand, the same of the known cards, and the count unseen: four bits each, to sort by."""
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
    room = state.limit - attacks if state.throwers or not state.table else 0
    at = put(row, at, (attacks, room, state.uncovered.bit_count()))
    defence = cheapest_defence(state) if defends else 0
    return put(
        row, at, ((state.uncovered & state.trumps).bit_count(), defence != 0, (defence & state.trumps).bit_count())
    )


def put_seats(row: Row, at: int, state: State, seat: int) -> int:
    side = side_of(state, seat)
    fewest, most, partners_cards = CARD_COUNT, 0, 0
    for other in range(state.players):
        size = state.hands[other].bit_count()
        if side >> other & 1:
            partners_cards += size if other != seat else 0
        elif state.playing >> other & 1:
            fewest, most = min(fewest, size), max(most, size)
    at = put(row, at, (min(fewest, most), most, partners_cards, (state.playing & side).bit_count() - 1))
    at = put(row, at, (state.hands[state.defender].bit_count(), state.hands[state.attacker].bit_count()))
    left, right = state.hands[first_from(state.playing, seat + 1)], state.hands[last_before(state.playing, seat)]
    known_trumps = state.public_cards & state.trumps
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
    after_take = state.throw_in_after_take != 0 and state.who_throws != NONE
    at = put(row, at, (state.free_throw_ins, state.who_throws != ALL, after_take, state.transfer))
    return put(row, at, (state.teams, state.defender_draws_last, state.last_defence))


def put_house_rules(row: Row, at: int, state: State, hand: CardSet) -> int:
    several, show = state.transfer & state.transfer_several, state.transfer & state.show_trump
    room = max(transfer_room(state) + 1, 0) if state.table else 0
    at = put(row, at, (several, state.transfer != 0 and state.bout == state.no_transfer_bout, room))
    swappable = state.swappable if state.talon_size > 0 and state.swappable != state.talon[1] else 0
    at = put(row, at, (show, state.shown_this_bout.bit_count(), swappable != 0, hand & swappable != 0))
    at = put(row, at, (swappable & state.public_cards != 0, top_rank(state.deck & -state.deck) - 1))
    at = put(row, at, (state.five_until_discard != 0 and not state.discards, state.who_throws == NEAREST))
    return put(row, at, (state.who_throws >= ATTACKER, state.who_throws == NONE))


def put_next_players(row: Row, at: int, state: State, seat: int) -> int:
    others = state.playing & ~(1 << seat)
    for _ in range(3):
        other = first_from(others, seat) if others else seat
        player = others & 1 << other  # empty once all have been described
        others ^= player
        hand = state.hands[other] if player else 0
        at = put(
            row,
            at,
            (hand.bit_count(), max(3 - hand.bit_count(), 0) if player else 0, player & side_of(state, seat) != 0),
        )
        at = put(row, at, (player >> state.defender & 1, player & state.throwers & ~state.passed != 0))
        plain, trumps = hand & state.public_cards & ~state.trumps, hand & state.public_cards & state.trumps
        at = put(row, at, (plain.bit_count(), top_rank(plain & -plain), trumps.bit_count(), top_rank(trumps)))
    return at
