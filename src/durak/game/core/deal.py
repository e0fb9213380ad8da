"""The deal. It starts from a shuffled deck that lies in `state.talon`, as if it were all talon."""

from durak.game.core.bits import CLUBS, RED, SUIT_COUNT, CardSet, lowest_bit, suit_of
from durak.game.core.bout import begin_bout
from durak.game.core.legal import lowest_trump
from durak.game.core.seats import left_of
from durak.game.core.state import State


def deal(state: State, dealer: int) -> None:
    """Deals the hands and turns up the trump, in a state that has seen no play."""
    size = state.deck.bit_count()
    seat = dealer
    for _ in range(state.players * state.hand_size):
        seat = left_of(state, seat)
        state.hands[seat] |= state.talon[size] ^ state.talon[size - 1]
        size -= 1
    if size:
        # The top card is turned up and moved to the bottom.
        state.public_cards = state.talon[size] ^ state.talon[size - 1]
        for below in range(size, 0, -1):
            state.talon[below] = state.talon[below - 1] | state.public_cards
    else:
        state.public_cards = state.talon[1]  # the last card dealt
    state.talon_size = size
    state.trump_card = state.public_cards
    name_trumps(state, suit_of(lowest_bit(state.public_cards)))
    state.playing = (1 << state.players) - 1


def name_trumps(state: State, suit: CardSet) -> None:
    state.trumps = suit
    state.swappable = lowest_trump(state) if state.swap_trump else 0


def needs_redeal(state: State) -> bool:
    if state.redeal:
        for seat in range(state.players):
            hand = state.hands[seat]
            if not hand & RED or not hand & ~RED:
                return True
            for suit in range(SUIT_COUNT):
                if (hand & CLUBS << suit).bit_count() >= 5:
                    return True
    return False


def begin_with_lowest_trump(state: State, dealer: int) -> None:
    held = state.trumps & state.deck & ~state.talon[state.talon_size]
    leader = left_of(state, dealer)
    for seat in range(state.players):
        if state.hands[seat] & held & -held:
            leader = seat
    begin_bout(state, leader)
