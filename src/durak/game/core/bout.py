"""What a move does: the course of a bout, the refill, and the end of the game."""

from durak.game.core.bits import (
    ALL_CARDS,
    COVER,
    KIND,
    PASS,
    SHOW,
    TAKE,
    TRANSFER,
    CardSet,
    MoveCode,
    first_from,
    lowest_bit,
    ranks_of,
    target_of,
)
from durak.game.core.seats import left_of, limit_for, player_at, set_defender, side_of
from durak.game.core.state import NOBODY, NONE, State

IDLE_BOUTS_TO_DRAW = 50
MOST_EPAULETTES = 2


def begin_bout(state: State, seat: int) -> None:
    """Gives the lead to `seat`, or to whoever plays its turn."""
    state.holding = state.began_bout = state.playing
    state.bout += 1
    if state.players == 2:  # the commonest table needs no search for who is in
        state.turn = state.leader = state.attacker = seat
        state.defender = state.defending_seat = 1 - seat
        state.limit = limit_for(state, 1 - seat)
        state.throwers = (state.who_throws != NONE) << seat
        return
    state.turn = state.leader = attacker = player_at(state, seat)
    set_defender(state, attacker, left_of(state, seat if state.teams else attacker))


def make_move(state: State, seat: int, move: MoveCode) -> None:
    """Plays a move, and all that follows from it until someone has to decide again.

    The move must be one that `list_moves` gives this seat: nothing is checked, and any other corrupts the state.
    Afterwards `state.turn` is the seat that the game waits for, or NOBODY if it is over. If the move ended the bout,
    the table is cleared, the hands are refilled and the next bout has begun.
    """
    if move < TAKE:  # an attack, a cover or a transfer
        kind, cards = move & KIND, move & ALL_CARDS
        state.table |= cards
        hand = state.hands[seat] = state.hands[seat] ^ cards
        if not hand:
            state.holding ^= 1 << seat
            if not state.talon_size:
                go_out(state, seat)
        if kind == COVER:
            state.passed = 0
            state.uncovered ^= 1 << target_of(move)
            if state.uncovered:
                return  # the defender has more to answer, and keeps the turn
        else:
            state.attacks |= cards
            state.uncovered |= cards
            if kind == TRANSFER:
                set_defender(state, seat, left_of(state, state.defending_seat))
            if not hand and not state.last_defence and one_side_left(state):
                end_game(state, state.uncovered)
                return  # the last opponent is out, and the defender gets no answer
            if not state.taking:
                state.turn = state.defender
                return  # the new cards have to be answered
    elif move == PASS:
        state.passed |= 1 << seat
    elif move == TAKE:
        state.taking = 1
        # Where a take ends the bout, every thrower counts as having passed.
        state.passed = 0 if state.throw_in_after_take else state.throwers
    else:
        show_or_swap(state, seat, move)
        return  # neither puts a card on the table, so neither can end a bout
    # The defender has nothing to answer, so the next thrower is asked, if there is one and another card would fit.
    to_ask = state.throwers & state.holding & ~state.passed
    if to_ask and state.attacks.bit_count() < state.limit:
        state.turn = state.attacker if to_ask >> state.attacker & 1 else first_from(to_ask, state.attacker)
    elif state.holds_bout:
        state.last_look = 1
    else:
        end_bout(state)


def show_or_swap(state: State, seat: int, move: MoveCode) -> None:
    trump = move & ALL_CARDS
    state.public_cards |= trump
    if move & KIND == SHOW:
        show(state, seat, trump)
    else:
        swap(state, seat, trump)


def show(state: State, seat: int, trump: CardSet) -> None:
    state.shown_this_bout |= trump
    set_defender(state, seat, left_of(state, state.defending_seat))
    state.turn = state.defender


def swap(state: State, seat: int, trump: CardSet) -> None:
    state.swapped_card, state.trump_card, state.swappable = state.trump_card, trump, 0
    both = trump | state.swapped_card
    state.hands[seat] ^= both
    for size in range(1, state.talon_size + 1):
        state.talon[size] ^= both


def go_out(state: State, seat: int) -> None:
    state.playing ^= 1 << seat
    state.out_order = state.out_order << 4 | seat + 1


def one_side_left(state: State) -> bool:
    """Whether at most one side is in."""
    playing = state.playing
    if not playing & (playing - 1):
        return True
    return state.teams != 0 and not playing & ~side_of(state, lowest_bit(playing))


def end_game(state: State, uncovered: CardSet) -> None:
    """`uncovered` holds the attack cards of the last bout that were not beaten."""
    state.turn = NOBODY
    if state.playing:
        state.losers = side_of(state, lowest_bit(state.playing))
    if state.losers >> state.defender & 1:
        lowest_rank = ranks_of(state.deck & -state.deck)
        state.epaulettes = min((uncovered & lowest_rank).bit_count(), MOST_EPAULETTES)


def end_bout(state: State) -> None:
    talon_size = state.talon_size
    taken, uncovered = state.taking, state.uncovered
    if taken:
        state.hands[state.defender] |= state.table
        state.public_cards |= state.table
    else:
        state.discards |= state.table
    if state.swappable:
        state.swappable &= ~state.table
    state.table = state.attacks = state.uncovered = state.shown_this_bout = 0
    state.passed = state.taking = state.last_look = 0
    if talon_size:
        refill(state)
    someone_left = state.playing != state.began_bout
    state.idle_bouts = state.idle_bouts + 1 if taken and state.talon_size == talon_size and not someone_left else 0
    if someone_left and one_side_left(state):
        end_game(state, uncovered)
    elif state.idle_bouts == IDLE_BOUTS_TO_DRAW:
        state.turn = NOBODY
    else:
        begin_bout(state, left_of(state, state.defending_seat) if taken else state.defending_seat)


def refill(state: State) -> None:
    if state.players == 2:
        first = state.attacker if state.defender_draws_last else state.leader
        draw(state, first)
        draw(state, 1 - first)
        return
    last = state.defender if state.defender_draws_last else NOBODY
    seat = state.leader
    while True:  # once round the table; in plain Python, a range is slower
        if seat != last:
            draw(state, seat)
        seat = left_of(state, seat)
        if seat == state.leader:
            break
    if last != NOBODY:
        draw(state, last)


def draw(state: State, seat: int) -> None:
    """Fills a hand from the talon. A player who needs cards, gets none and holds none is out."""
    hand = state.hands[seat]
    size = state.talon_size
    remaining = size - (state.hand_size - hand.bit_count())
    if remaining < size:
        state.talon_size = remaining = remaining if remaining > 0 else 0
        hand = state.hands[seat] = hand | state.talon[size] ^ state.talon[remaining]
        if not hand:
            go_out(state, seat)
