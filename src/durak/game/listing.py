"""The legal moves as `Move` objects, with short cuts for the three commonest kinds of turn.

Building a move's code and finding its object by that is slow in plain Python. So the short cuts ask the rule functions
for a set of cards, and look the moves up by card. They give just what `list_moves` does, which serves all other cases.
Without them, a random game played from Python takes about half as long again.
"""

from functools import cache, lru_cache

from durak.game.cards import CARD_BY_MASK, card_lookup
from durak.game.core.bits import ATTACK, PASS, TAKE, CardIndex, CardSet, MoveCode, cover_move
from durak.game.core.legal import beaters, list_moves, shows, swaps, throw_ins, transfers
from durak.game.core.state import NOBODY, SINGLE, State
from durak.game.moves import NO_MOVES, Move, MoveTuple, legal_move

_attacks_with = card_lookup([legal_move(ATTACK | card) for card in CARD_BY_MASK])
_PASS, _TAKE = (legal_move(PASS),), (legal_move(TAKE),)


@cache
def _covers_of(target: CardIndex) -> list[tuple[Move]]:
    """The move that covers one card, by the index of the card played."""
    return [(legal_move(cover_move(target, card)),) for card in CARD_BY_MASK]


@lru_cache(maxsize=2048)
def _throw_ins_or_pass(cards: CardSet) -> MoveTuple:
    """A thrower seldom has more than two cards that fit, so the same sets keep coming up."""
    return MoveTuple(_attacks_with(cards) + _PASS)


def moves_of(state: State, seat: int) -> MoveTuple:
    codes: list[MoveCode] = []
    list_moves(state, seat, codes)
    return MoveTuple(map(legal_move, codes))


def moves_of_turn(state: State) -> MoveTuple:
    seat = state.turn
    if state.last_look or (state.swappable and swaps(state, seat)):
        return moves_of(state, seat)
    if seat == state.defender:
        if state.uncovered.bit_count() == 1 and not (state.transfer and (transfers(state) or shows(state))):
            target = state.uncovered.bit_length() - 1
            cards = state.hands[seat] & beaters(state, target)
            covers = _covers_of(target)
            moves: tuple[Move, ...] = _TAKE
            while cards:
                highest = cards.bit_length() - 1
                moves = covers[highest] + moves
                cards ^= 1 << highest
            return MoveTuple(moves)
    elif seat == NOBODY:
        return NO_MOVES
    elif state.table:
        return _throw_ins_or_pass(throw_ins(state, seat))
    elif state.lead == SINGLE:
        return MoveTuple(_attacks_with(state.hands[seat]))
    return moves_of(state, seat)
