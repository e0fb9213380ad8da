"""The former names of `knowledge` and `move_text`, until the server has moved to those."""

from durak.game.knowledge import Board, board, history, last_bout
from durak.game.knowledge import hand as holding
from durak.game.move_text import read_move

__all__ = ["Board", "board", "history", "holding", "last_bout", "read_move"]
