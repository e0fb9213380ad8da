"""What a seat can't see. Only the value head is shown this, in training and in deals that a search has made up."""

from durak.bots.greedy import cheapest_defence
from durak.bots.network.inputs import Row, put, put_ranks, top_rank
from durak.game.core.bits import CLUBS, first_from, last_before, ranks_of
from durak.game.core.legal import must_answer, throw_ins, transfers
from durak.game.core.seats import side_of
from durak.game.core.state import State

SECRETS = 80


def describe_secrets(state: State, seat: int, row: Row) -> int:
    hand, trumps = state.hands[seat], state.trumps
    left, right = state.hands[first_from(state.playing, seat + 1)], state.hands[last_before(state.playing, seat)]
    at = put_ranks(row, 0, left, trumps)
    at = put_ranks(row, at, right if right != left else 0, trumps)
    at = put_match(row, at, hand, left, trumps)
    at = put_match(row, at, right, hand, trumps)

    side = side_of(state, seat)
    partners = additions = 0
    weakest = 13
    for other in range(state.players):
        if side >> other & 1:
            partners |= state.hands[other] & ~hand
        elif state.playing >> other & 1:
            weakest = min(weakest, (state.hands[other] & trumps).bit_count())
        if other != seat and (state.throwers & ~state.passed) >> other & 1:
            additions |= throw_ins(state, other)
    at = put(row, at, ((partners & trumps).bit_count(), top_rank(partners & trumps), weakest))
    at = put(row, at, ((additions & ~trumps).bit_count(), (additions & trumps).bit_count()))
    answering = must_answer(state)
    defence = cheapest_defence(state) if answering else 0
    at = put(row, at, (defence != 0, answering and transfers(state) != 0))
    at = put(row, at, ((state.talon[state.talon_size] & trumps).bit_count(),))
    for size in range(state.talon_size, state.talon_size - 4, -1):
        card = state.talon[size] ^ state.talon[size - 1] if size > 0 else 0
        at = put(row, at, (card & trumps != 0, top_rank(card)))
    return at


def put_match(row: Row, at: int, attacking: int, defending: int, trumps: int) -> int:
    """How one hand would fare against another."""
    unbeaten = 0
    for suit in range(4):
        unbeaten |= attacking & CLUBS << suit & -1 << (defending & CLUBS << suit).bit_length()
    at = put(row, at, ((unbeaten & ~trumps).bit_count(), (unbeaten & trumps).bit_count()))
    at = put(row, at, ((attacking & ranks_of(defending)).bit_count(), ranks_of(attacking).bit_count() >> 2))
    return put(row, at, ((defending & trumps).bit_count(), top_rank(defending & trumps)))
