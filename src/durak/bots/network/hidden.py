"""What a seat can't see. Only the value head is shown this, in training and in deals that a search has sampled."""

from durak.bots.greedy import cheapest_defence
from durak.bots.network.inputs import BY_RANK, Row, put, put_ranks, section_starts, top_rank
from durak.game.core.bits import CLUBS, RANK_COUNT, SUIT_COUNT, CardSet, first_from, last_before, ranks_of
from durak.game.core.legal import must_answer, shows, throw_ins, transfers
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
    TALON,  # its number of trumps, and its top four cards
    HIDDEN_SIZE,
) = section_starts(BY_RANK, BY_RANK, 6, 6, 3, 2, 2, 9)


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
    for size in range(state.talon_size, state.talon_size - 4, -1):
        card = state.talon[size] ^ state.talon[size - 1] if size > 0 else 0
        at = put(row, at, (card & trumps != 0, top_rank(card)))


def put_match(row: Row, at: int, attacking: CardSet, defending: CardSet, trumps: CardSet) -> int:
    """How one hand would fare against another."""
    unbeaten = 0
    for suit in range(SUIT_COUNT):
        above_their_best = -1 << (defending & CLUBS << suit).bit_length()
        unbeaten |= attacking & CLUBS << suit & above_their_best
    at = put(row, at, ((unbeaten & ~trumps).bit_count(), (unbeaten & trumps).bit_count()))
    at = put(row, at, ((attacking & ranks_of(defending)).bit_count(), ranks_of(attacking).bit_count() // SUIT_COUNT))
    return put(row, at, ((defending & trumps).bit_count(), top_rank(defending & trumps)))
