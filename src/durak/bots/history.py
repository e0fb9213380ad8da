"""One way in which the game so far could have gone, given a view. `compiled.beliefs` then varies it card by card."""

from dataclasses import dataclass

from durak.game import View
from durak.game.cards import members
from durak.game.cheating import false_moves, move_maker
from durak.game.core.bits import ALL_CARDS, CARD_COUNT, CATCH, CardSet, MoveCode
from durak.game.core.state import NOBODY, State
from durak.game.determinize import determinize_opening
from durak.game.internal import code_of

NEVER = 1 << 40  # later than any move


@dataclass(slots=True)
class PastMove:
    """Another player's move, with the state just before it."""

    time: int  # its index in the history
    state: State
    seat: int
    move: MoveCode


@dataclass(slots=True)
class History:
    now: State
    past_moves: list[PastMove]
    # By card, for its first stay in a hand: whose hand, from when, and when it was played.
    holder: list[int]
    arrival: list[int]
    played_at: list[int]
    # The cards whose first holder, or the time when they got them, the viewer can't know.
    movable: CardSet


def reconstruct_history(view: View, most_moves: int) -> History:
    """Keeps the state before each of the other players' last `most_moves` moves."""
    state = determinize_opening(view)
    undealt = state.deck & ~state.discards & ~state.public_cards
    history = History(state, [], [NOBODY] * CARD_COUNT, [0] * CARD_COUNT, [NEVER] * CARD_COUNT, undealt)
    others = [time for time, (seat, _) in enumerate(view.history) if seat != view.seat]
    first = others[-most_moves:][0] if others and most_moves else NEVER
    undealt = _note_arrivals(history, undealt, 0)
    make_move = move_maker(view.rules)
    for time, (seat, played) in enumerate(view.history):
        move = code_of(played)
        # The policy knows only honest play, so it can't say how likely the rest was.
        of_cheating = view.rules.cheating and (move >= CATCH or state.last_look or move in false_moves(state, seat))
        if time >= first and seat != view.seat and not of_cheating:
            history.past_moves.append(PastMove(time, state.copy(), seat, move))
        for card in members(move & ALL_CARDS & ~state.public_cards):
            history.played_at[card] = time
        make_move(state, seat, move)
        if not state.table:
            undealt = _note_arrivals(history, undealt, time + 1)
    history.movable &= ~sum(1 << card for card, holder in enumerate(history.holder) if holder == view.seat)
    return history


def _note_arrivals(history: History, undealt: CardSet, time: int) -> CardSet:
    """Notes who has just drawn which of the `undealt` cards, and returns the rest."""
    for seat, hand in enumerate(history.now.hands):
        for card in members(hand & undealt):
            history.holder[card], history.arrival[card] = seat, time
        undealt &= ~hand
    return undealt
