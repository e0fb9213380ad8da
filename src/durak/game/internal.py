"""The way from the public classes to the integers behind them, for the bots, reviews, records and environments.

Nothing outside `durak.game` touches a private attribute. These names are not public, and may change.
"""

from durak.game.core.bits import MoveCode
from durak.game.core.state import State
from durak.game.game import Game
from durak.game.moves import Move
from durak.game.view import Opening, View


def code_of(move: Move) -> MoveCode:
    """`moves.legal_move` goes the other way."""
    return move._code


def state_of(game: Game) -> State:
    """The game's own state, with every hidden card. Copy it before changing it."""
    return game._state


def opening_seen_in(view: View) -> Opening:
    return view._opening
