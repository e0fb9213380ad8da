"""One way in which the game so far could have gone, made up from a view. Search revises it card by card."""

from dataclasses import dataclass

from durak.game import View
from durak.game.cards import set_of, set_of_suit
from durak.game.core.bits import ALL_CARDS, lowest_bit
from durak.game.core.bout import begin_bout, make_move
from durak.game.core.state import NOBODY, State
from durak.game.rules import empty_state

NEVER = 1 << 40


@dataclass(slots=True)
class Moment:
    """Another player's move, with the state just before it."""

    time: int
    state: State
    seat: int
    move: int


@dataclass(slots=True)
class Past:
    now: State
    moments: list[Moment]
    # By card, for its first stay in a hand: whose hand, from when, and when it was played.
    holder: list[int]
    arrival: list[int]
    played_at: list[int]
    # The cards whose first holder, or the time when they got them, the viewer can't know.
    movable: int


def retrace(view: View, most_moments: int) -> Past:
    plays = [(seat, move._code) for seat, move in view.history]
    state = _fitting_opening(view, plays)
    past = Past(state, [], [NOBODY] * 52, [0] * 52, [NEVER] * 52, state.deck & ~state.discards & ~state.shown)
    others = [time for time, (seat, _) in enumerate(plays) if seat != view.seat]
    first = others[-most_moments:][0] if others and most_moments else NEVER
    undealt = _note_arrivals(past, past.movable, 0)
    for time, (seat, move) in enumerate(plays):
        if time >= first and seat != view.seat:
            past.moments.append(Moment(time, state.copy(), seat, move))
        for card in _bits(move & ALL_CARDS & ~state.shown):
            past.played_at[card] = time
        make_move(state, seat, move)
        if not state.table:
            undealt = _note_arrivals(past, undealt, time + 1)
    past.movable &= ~sum(1 << card for card in range(52) if past.holder[card] == view.seat)
    return past


def _bits(cards: int) -> list[int]:
    bits = []
    while cards:
        bits.append(lowest_bit(cards))
        cards &= cards - 1
    return bits


def _note_arrivals(past: Past, undealt: int, time: int) -> int:
    for seat, hand in enumerate(past.now.hands):
        for card in _bits(hand & undealt):
            past.holder[card], past.arrival[card] = seat, time
        undealt &= ~hand
    return undealt


def _fitting_opening(view: View, plays: list[tuple[int, int]]) -> State:
    """A deal from which every move could be made. It is played through, and mended wherever a hand lacks a card."""
    opening = _any_opening(view, plays)
    state = opening.copy()
    state.talon = opening.talon.copy()
    settled = opening.talon[1] if opening.talon_size else 0

    def hand_over(seat: int, cards: int) -> None:
        nonlocal settled
        settled |= cards
        for card in _bits(cards & ~state.hands[seat]):
            spare = state.hands[seat] & ~settled
            pair = 1 << card | spare & -spare
            for sets in (state.hands, state.talon, opening.hands, opening.talon):
                sets[:] = [each if each & pair in (0, pair) else each ^ pair for each in sets]

    for seat, move in plays:
        hand_over(seat, move & ALL_CARDS)
        make_move(state, seat, move)
    for seat, known in enumerate(view.known):
        hand_over(seat, set_of(view.hand if seat == view.seat else known))
    return opening


def _any_opening(view: View, plays: list[tuple[int, int]]) -> State:
    sizes, talon_size, attacking_seat = view._opening
    state = empty_state(view.rules, len(sizes))
    state.trumps, state.discards = set_of_suit(view.trump), set_of(view.discards)
    state.shown = set_of([view.trump_card] if view.trump_card else [])
    for _, move in plays:
        state.discards &= ~move
    face_up = state.shown if talon_size else 0
    cards = [1 << card for card in _bits(state.deck & ~state.discards & ~face_up)]
    state.hands = [sum(cards.pop() for _ in range(size)) for size in sizes]
    state.talon, state.talon_size = [0], talon_size
    for card in [face_up, *cards][:talon_size]:
        state.talon.append(state.talon[-1] | card)
    state.playing = sum(1 << seat for seat, size in enumerate(sizes) if size)
    begin_bout(state, attacking_seat)
    return state
