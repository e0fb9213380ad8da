"""The integers behind a move and a game, for code that searches with the rule functions of `core`."""

from durak.game.base_game import BaseGame
from durak.game.core.bits import MoveCode
from durak.game.core.state import State
from durak.game.moves import Move


def code_of(move: Move) -> MoveCode:
    """`moves.legal_move` goes the other way."""
    return move._code


def state_of(game: BaseGame) -> State:
    """The game's own state, with every hidden card. Copy it before changing it."""
    return game._state
