"""Puts the suits of a position in a standard order, so that their names can't change what is found in it."""

from itertools import permutations

from durak.game.core.bits import ALL_CARDS, CLUBS, COVER, KIND, SUIT_COUNT, CardSet, MoveCode, cover_move, target_of
from durak.game.core.state import State

Order = tuple[int, ...]  # the suit that goes in each place

SPADES = 3  # its place among the suits
CARD_SETS = (
    "trumps",
    "trump_card",
    "discards",
    "public_cards",
    "table",
    "attacks",
    "uncovered",
    "shown_this_bout",
    "swappable",
    "swapped_card",
)


class StandardSuits:
    def __init__(self, state: State) -> None:
        """`state` must hold no hidden card, or that would decide the order."""
        sets = [*(getattr(state, name) for name in CARD_SETS), *state.hands]
        looks = [[cards >> suit & CLUBS for cards in sets] for suit in range(SUIT_COUNT)]
        allowed = [order for order in permutations(range(SUIT_COUNT)) if order[-1] == SPADES or not state.spades_apart]
        least = min([looks[suit] for suit in order] for order in allowed)
        # There are several where two suits look just the same.
        self._orders = [order for order in allowed if [looks[suit] for suit in order] == least]

    def cards(self, cards: CardSet) -> CardSet:
        return _reordered(cards, self._orders[0])

    def state(self, state: State) -> State:
        other = state.copy()
        for name in CARD_SETS:
            setattr(other, name, self.cards(getattr(state, name)))
        other.hands, other.talon = list(map(self.cards, state.hands)), list(map(self.cards, state.talon))
        return other

    def move(self, move: MoveCode) -> MoveCode:
        """Two moves that differ only by suits that look the same become one."""
        return min(_reordered_move(move, order) for order in self._orders)


def _reordered(cards: CardSet, order: Order) -> CardSet:
    return sum((cards >> suit & CLUBS) << place for place, suit in enumerate(order))


def _reordered_move(move: MoveCode, order: Order) -> MoveCode:
    cards = _reordered(move & ALL_CARDS, order)
    if move & KIND == COVER:
        return cover_move(_reordered(1 << target_of(move), order).bit_length() - 1, cards)
    return move & KIND | cards
