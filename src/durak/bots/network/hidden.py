"""What a seat can't see. Only the value head is shown this, in training and in deals that a search has sampled."""

from durak.bots.greedy import cheapest, cheapest_defence
from durak.bots.network.inputs import BY_RANK, Row, above, put, put_ranks, rank_count, section_starts, top_rank
from durak.game.core.bits import RANK_COUNT, CardSet, first_from, highest_cards, last_before, lowest_bit, ranks_of
from durak.game.core.legal import beaters, must_answer, shows, throw_ins, transfers
from durak.game.core.seats import side_of
from durak.game.core.state import State

(
    LEFT_HAND,  # by rank: that of the next player who is in
    RIGHT_HAND,  # by rank, and zero if that is the same player
    AGAINST_LEFT,
    FROM_RIGHT,
    TRUMPS_HELD,  # by partners, and by the opponent with the fewest
    THROW_INS,  # that the others could make
    DEFENCE,  # whether the defender can cover everything, or transfer
    TALON,  # its number of trumps, and its top six cards
    NEXT_HANDS,  # five numbers for each of the next three players who are in
    COVERS,  # what it would take to cover the whole hand: this seat's by the left one, and the right one's by this seat
    DEFENCE_COST,
    HIDDEN_SIZE,
) = section_starts(BY_RANK, BY_RANK, 6, 6, 3, 2, 2, 13, 15, 8, 2)
COURT_AND_ACES = highest_cards(16)


def describe_hidden(state: State, seat: int, row: Row) -> None:
    hand, trumps = state.hands[seat], state.trumps
    left, right = state.hands[first_from(state.playing, seat + 1)], state.hands[last_before(state.playing, seat)]
    put_ranks(row, LEFT_HAND, left, trumps)
    put_ranks(row, RIGHT_HAND, right if right != left else 0, trumps)
    put_match(row, AGAINST_LEFT, hand, left, trumps)
    put_match(row, FROM_RIGHT, right, hand, trumps)

    side = side_of(state, seat)
    partners = additions = 0
    weakest = RANK_COUNT
    for other in range(state.players):
        if side >> other & 1:
            partners |= state.hands[other] & ~hand
        elif state.playing >> other & 1:
            weakest = min(weakest, (state.hands[other] & trumps).bit_count())
        if other != seat and (state.throwers & ~state.passed) >> other & 1:
            additions |= throw_ins(state, other)
    put(row, TRUMPS_HELD, ((partners & trumps).bit_count(), top_rank(partners & trumps), weakest))
    put(row, THROW_INS, ((additions & ~trumps).bit_count(), (additions & trumps).bit_count()))
    answering = must_answer(state)
    defence = cheapest_defence(state) if answering else 0
    put(row, DEFENCE, (defence != 0, answering and transfers(state) | shows(state) != 0))
    at = put(row, TALON, ((state.talon[state.talon_size] & trumps).bit_count(),))
    for size in range(state.talon_size, state.talon_size - 6, -1):
        card = state.talon[size] ^ state.talon[size - 1] if size > 0 else 0
        at = put(row, at, (card & trumps != 0, top_rank(card)))

    at, others = NEXT_HANDS, state.playing & ~(1 << seat)
    for _ in range(3):
        other = first_from(others, seat) if others else seat
        cards = state.hands[other] if others else 0
        others &= ~(1 << other)
        plain = cards & ~trumps
        at = put(row, at, ((cards & trumps).bit_count(), top_rank(cards & trumps), rank_count(plain)))
        at = put(row, at, ((plain & COURT_AND_ACES).bit_count(), (plain & ranks_of(hand)).bit_count()))
    put_covers(row, put_covers(row, COVERS, state, hand, left), state, right, hand)
    put(row, DEFENCE_COST, ((defence & trumps).bit_count(), top_rank(defence & trumps)))


def put_match(row: Row, at: int, attacking: CardSet, defending: CardSet, trumps: CardSet) -> int:
    """How one hand would fare against another."""
    unbeaten = attacking & above(defending)
    at = put(row, at, ((unbeaten & ~trumps).bit_count(), (unbeaten & trumps).bit_count()))
    at = put(row, at, ((attacking & ranks_of(defending)).bit_count(), rank_count(attacking)))
    return put(row, at, ((defending & trumps).bit_count(), top_rank(defending & trumps)))


def put_covers(row: Row, at: int, state: State, attacking: CardSet, defending: CardSet) -> int:
    """Covers each card as cheaply as can be, from the lowest up, and describes what is left on both sides."""
    cards, rest, uncovered = attacking, defending, 0
    while cards:
        cover = cheapest(state, rest & beaters(state, lowest_bit(cards)))
        rest ^= cover
        uncovered |= 0 if cover else cards & -cards
        cards &= cards - 1
    at = put(row, at, (uncovered.bit_count(), ((defending ^ rest) & state.trumps).bit_count()))
    return put(row, at, (rank_count(rest), rank_count(attacking & ~above(defending))))
