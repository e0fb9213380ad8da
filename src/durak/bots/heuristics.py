"""Rules of thumb that score a move as the policy does, for a search that goes without the network.

Like the rules, this runs both as plain Python and compiled.
"""

from durak.bots.choices import SWAP_LOGIT
from durak.bots.greedy import cheapest_defence
from durak.game.core.bits import (
    ALL_CARDS,
    COVER,
    KIND,
    SHOW,
    SWAP,
    TAKE,
    TRANSFER,
    CardSet,
    MoveCode,
    lowest_bit,
    rank_of,
    ranks_of,
)
from durak.game.core.state import State


def worth(state: State, cards: CardSet) -> float:
    """What holding these cards is worth, in logits: below zero for a low plain card, and well above it for a trump."""
    stock = min(state.talon_size, 8) / 8  # as the talon runs out, every card in hand counts against its holder
    total = 0.0
    while cards:
        card = lowest_bit(cards)
        total += 0.3 * (rank_of(card) - 9.5) - 1.5 * (1 - stock)
        if state.trumps >> card & 1:
            total += 3.0 + 1.5 * stock
        cards &= cards - 1
    return total


def heuristic_logit(state: State, seat: int, move: MoveCode) -> float:
    """The move's logit."""
    kind, cards = move & KIND, move & ALL_CARDS
    if kind == TAKE:
        return worth(state, state.table) - (3.0 if cheapest_defence(state) else -9.0)
    if not cards:
        return 0.0
    if kind == SWAP:
        return SWAP_LOGIT
    if kind == SHOW:
        return 1.5
    logit = -worth(state, cards)
    if kind == TRANSFER:
        return logit + 1.5
    if kind == COVER:
        return logit + (0.6 if ranks_of(state.table) & cards else 0.0)
    if not state.table:
        return logit + 0.5 * (state.hands[seat] & ranks_of(cards) & ~state.trumps).bit_count()
    return logit + (0.0 if state.taking else 0.8)
