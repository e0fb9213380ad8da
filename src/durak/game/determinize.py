"""From a view back to full states that fit it. The hidden cards are placed in a fixed order, not at random."""

from durak.game.base_view import BaseView
from durak.game.cards import members, set_of, set_of_suit
from durak.game.cheating import move_maker
from durak.game.core.bits import ALL_CARDS, CardSet
from durak.game.core.bout import begin_bout, go_out
from durak.game.core.deal import name_trumps
from durak.game.core.state import NOBODY, State
from durak.game.rules import empty_state


def determinize(view: BaseView) -> State:
    """The present state, with the unseen cards handed out from the lowest up.

    It knows nothing of cheating: a false card on the table counts as true, and play goes on honestly.
    """
    state = empty_state(view.rules, len(view.hand_sizes))
    for name, value in zip(view._bookkeeping._fields, view._bookkeeping, strict=True):
        setattr(state, name, value)
    state.trumps, state.trump_card = set_of_suit(view.trump), set_of([view.trump_card] if view.trump_card else [])
    state.discards = set_of(view.discards)
    state.attacks = set_of(attack for attack, _ in view.table)
    state.uncovered = set_of(attack for attack, cover in view.table if cover is None)
    state.table = state.attacks | set_of(cover for _, cover in view.table if cover)
    state.playing = sum(1 << seat for seat in range(state.players) if seat not in view.out)
    state.holding = sum(1 << seat for seat, size in enumerate(view.hand_sizes) if size)
    state.throwers = sum(1 << seat for seat in view.throwers)
    state.passed = sum(1 << seat for seat in view.passed)
    state.turn = NOBODY if view.turn is None else view.turn
    state.attacker, state.defender, state.taking, state.limit = view.attacker, view.defender, view.taking, view.limit
    state.bout, state.talon_size, state.last_look = view.bout, view.talon_size, view.last_look

    own = set_of(view.hand)
    unseen = state.deck & ~(own | state.public_cards | state.discards | state.table)
    for seat, size in enumerate(view.hand_sizes):
        hand = own if seat == view.seat else set_of(view.known[seat])
        for _ in range(size - hand.bit_count()):
            hand |= unseen & -unseen
            unseen &= unseen - 1
        state.hands[seat] = hand
    state.talon = [0, state.trump_card] if view.talon_size else [0]
    while len(state.talon) <= view.talon_size:
        state.talon.append(state.talon[-1] | unseen & -unseen)
        unseen &= unseen - 1
    state.discards |= unseen  # those that a view from a position has forgotten
    return state


def determinize_opening(view: BaseView) -> State:
    """A state before the first move, from which the view's whole history is legal and leads to the view.

    Any deal is played through. Wherever a hand lacks a card that it played, that card changes places, from the deal
    on, with one in the hand about which nothing is known yet.
    """
    opening = _any_opening(view)
    state = opening.copy()
    state.talon = opening.talon.copy()
    placed = opening.talon[1] if opening.talon_size else 0

    def give(seat: int, cards: CardSet) -> None:
        nonlocal placed
        placed |= cards
        for card in members(cards & ~state.hands[seat]):
            spare = state.hands[seat] & ~placed
            pair = 1 << card | spare & -spare
            for sets in (state.hands, state.talon, opening.hands, opening.talon):
                sets[:] = [each if each & pair in (0, pair) else each ^ pair for each in sets]
            if opening.discards & pair:  # a forgotten discard
                opening.discards, state.discards = opening.discards ^ pair, state.discards ^ pair

    make_move = move_maker(view.rules)
    for seat, move in view.history:
        give(seat, move._code & ALL_CARDS)
        make_move(state, seat, move._code)
    for seat, known in enumerate(view.known):
        give(seat, set_of(view.hand if seat == view.seat else known))
    # In a view from a position, other cards may have been known from the start, and the trump card may not.
    public = view._bookkeeping.public_cards
    if state.swappable != view._bookkeeping.swappable:
        opening.swappable = 0
    opening.public_cards = public & (opening.public_cards | ~state.public_cards)
    return opening


def _any_opening(view: BaseView) -> State:
    """The right number of cards in each place before the first move."""
    opening = view._opening
    state = empty_state(view.rules, len(opening.hand_sizes))
    name_trumps(state, set_of_suit(view.trump))
    state.discards, state.no_transfer_bout = set_of(view.discards), view._bookkeeping.no_transfer_bout
    state.trump_card = view._bookkeeping.swapped_card or set_of([view.trump_card] if view.trump_card else [])
    state.public_cards = state.trump_card
    for _, move in view.history:
        state.discards &= ~move._code
    face_up = state.public_cards if opening.talon_size else 0
    cards = [1 << card for card in members(state.deck & ~state.discards & ~face_up)]
    state.hands = [sum(cards.pop() for _ in range(size)) for size in opening.hand_sizes]
    state.talon, state.talon_size = [0], opening.talon_size
    for card in [face_up, *cards][: opening.talon_size]:
        state.talon.append(state.talon[-1] | card)
    state.discards = state.deck & ~(sum(state.hands) | state.talon[-1])  # with any that were forgotten
    state.playing = (1 << state.players) - 1
    for seat, size in enumerate(opening.hand_sizes):
        if not size:
            go_out(state, seat)
    begin_bout(state, opening.attacking_seat)
    return state
