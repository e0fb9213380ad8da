"""What advice says of one move. Importing this loads neither NumPy nor Numba."""

from dataclasses import dataclass

from durak.game import Move
from durak.review.verdicts import Forced


@dataclass(frozen=True, slots=True)
class Advice:
    """One move of a position, and what it is worth."""

    move: Move | None
    """None is to wait, which is a choice only out of turn."""
    chance: float
    """Of not being the durak, from 0 to 1, with good play on all sides and a draw counted as a half."""
    error: float
    """One standard error of that chance. It comes from sampling, and does not count the faults of the playouts."""
    forced: Forced | None = None
    """How the game ends under best play, where that is proved. That needs every card to be known."""
    close: bool = False
    """It is one of the two or more best moves that can't be told apart."""
