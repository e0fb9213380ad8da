"""The `greedy` baseline. Others are measured against it, so its play under a released rule must never change.

Like the rules, these functions run both as plain Python and compiled.
"""

from durak.game.core.bits import (
    ATTACK,
    PASS,
    SHOW,
    SWAP,
    TAKE,
    TRANSFER,
    CardSet,
    MoveCode,
    cover_move,
    lowest_bit,
    ranks_of,
)
from durak.game.core.legal import beaters, shows, swaps, throw_ins, transfer_room, transfers
from durak.game.core.state import State

# Not a move: what a thrower does who lets the chance to play out of turn go by.
WAIT = 0


def cheapest(state: State, cards: CardSet) -> CardSet:
    """The lowest of `cards`, trumps last, as a set of one. It is empty if they are."""
    cards = cards & ~state.trumps or cards
    return cards & -cards


def cheapest_few(state: State, cards: CardSet, count: int) -> CardSet:
    few = 0
    for _ in range(count):
        few |= cheapest(state, cards & ~few)
    return few


def whole_rank(state: State, cards: CardSet) -> CardSet:
    """As many of the lowest rank among `cards` as a transfer has room for."""
    return cheapest_few(state, cards & ranks_of(cards & -cards), transfer_room(state))


def cheapest_defence(state: State) -> CardSet:
    """The cards with which the defender can cover everything most cheaply, or none if that can't be done."""
    hand = state.hands[state.defender]
    uncovered = state.uncovered
    spent = 0
    while uncovered:
        cover = cheapest(state, hand & ~spent & beaters(state, lowest_bit(uncovered)))
        if not cover:
            return 0
        spent |= cover
        uncovered &= uncovered - 1
    return spent


def greedy_move(state: State, seat: int) -> MoveCode:
    """The move of a seat that has one. It reads no hand but that seat's, only the sizes of the others."""
    if swaps(state, seat):
        return SWAP | state.swappable
    if not state.table:
        return ATTACK | cheapest(state, state.hands[seat])
    if seat == state.defender:
        plain = transfers(state) & ~state.trumps
        if plain:
            return TRANSFER | (whole_rank(state, plain) if state.transfer_several else plain & -plain)
        trumps = shows(state)
        if trumps:
            return SHOW | trumps & -trumps
        defence = cheapest_defence(state)
        if not defence:
            return TAKE
        target = lowest_bit(state.uncovered)
        return cover_move(target, cheapest(state, defence & beaters(state, target)))
    cards = throw_ins(state, seat)
    if state.talon_size:
        cards &= ~state.trumps
    if cards:
        return ATTACK | cheapest(state, cards)
    return PASS if seat == state.turn else WAIT
