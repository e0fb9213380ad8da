"""Deals the cards that a player can't see. It goes by the position alone, and reads nothing into how anybody played."""

from typing import Any

import numpy as np

from durak.bots.choices import is_open
from durak.bots.compiled.layout import STATE, as_record
from durak.game import View
from durak.game.cards import members, set_of
from durak.game.core.bits import CardIndex, CardSet, rank_of
from durak.game.core.state import State
from durak.game.determinize import determinize

# Good players keep their best cards, so an unseen trump is likelier to be in a hand than in the talon, and more so as
# the game goes on. These are the log odds of that, for each card that a player has drawn on average. They are a
# logistic fit to the network's games against itself.
KEPT_TRUMP, KEPT_TRUMP_RANK, KEPT_PLAIN_RANK = 0.22, 0.019, 0.013  # the last two for each rank above a ten
TEN = 8


def hides_nothing(view: View) -> bool:
    """Whether two opponents are left who can each tell where every card is."""
    state = determinize(view)
    hidden = sum(hand & ~state.public_cards for seat, hand in enumerate(state.hands) if seat != view.seat)
    may_be_discarded = hidden and state.discards != set_of(view.discards)
    return is_open(state) and not may_be_discarded


def seen_in(view: View) -> State:
    """The state without the cards that the view's seat can't place, which are then in no hand, talon or discards."""
    state = determinize(view)
    if hides_nothing(view):
        state.public_cards |= sum(state.hands)
        return state
    state.hands = [hand if seat == view.seat else hand & state.public_cards for seat, hand in enumerate(state.hands)]
    state.discards, state.talon = set_of(view.discards), state.talon[:2]
    return state


def unseen_in(seen: State) -> CardSet:
    return seen.deck & ~(sum(seen.hands) | seen.table | seen.discards | seen.talon[-1])


def _odds_of_being_held(state: State, card: CardIndex) -> float:
    drawn = max((state.deck.bit_count() - state.talon_size) / state.players - state.hand_size, 0)
    rank = rank_of(card) - TEN
    return drawn * (KEPT_TRUMP + KEPT_TRUMP_RANK * rank if state.trumps >> card & 1 else KEPT_PLAIN_RANK * rank)


class Dealer:
    def __init__(self, seen: State, hand_sizes: tuple[int, ...]) -> None:
        unseen = list(members(unseen_in(seen)))
        self._seen = as_record(seen)
        self._unseen = np.array([1 << card for card in unseen], np.int64)
        self._odds = np.array([_odds_of_being_held(seen, card) for card in unseen])
        self._missing = [size - hand.bit_count() for size, hand in zip(hand_sizes, seen.hands, strict=True)]
        self._face_down = max(seen.talon_size - 1, 0)

    def deal(self, count: int, random: np.random.Generator) -> Any:
        """That many full states, as an array of `STATE`."""
        # Logistic noise and a cut at the number of cards held give each card nearly its odds (Pareto sampling).
        cards = self._unseen[np.argsort(random.logistic(size=(count, len(self._unseen))) - self._odds)]
        held, rest = (random.permuted(part, axis=1) for part in np.hsplit(cards, [sum(self._missing)]))
        deals = np.full(count, self._seen, STATE)
        for seat, hand in enumerate(np.hsplit(held, np.cumsum(self._missing[:-1]))):
            deals["hands"][:, seat] |= hand.sum(1)
        face_down, forgotten = np.hsplit(rest, [self._face_down])
        deals["talon"][:, 2 : 2 + self._face_down] = self._seen.talon[1] | face_down.cumsum(1)
        deals["discards"] |= forgotten.sum(1)
        return deals
