"""What the built-in bots have in common."""

from abc import ABC, abstractmethod
from random import Random

from durak.bots.greedy import WAIT
from durak.game import Move, View
from durak.game.core.bits import MoveCode
from durak.game.internal import code_of
from durak.game.moves import legal_move


def options_of(view: View) -> list[MoveCode]:
    """The legal moves, and out of turn also waiting."""
    return [code_of(move) for move in view.legal_moves] + ([] if view.seat == view.turn else [WAIT])


def as_move(code: MoveCode) -> Move | None:
    return None if code == WAIT else legal_move(code)


def forgets_discards(view: View) -> bool:
    """Whether some cards are neither in play nor among the view's discards, as in one from `View.from_position`."""
    on_table = sum(2 if cover else 1 for _, cover in view.table)
    return sum(view.hand_sizes) + view.talon_size + on_table + len(view.discards) < view.rules.deck


class BuiltInBot(ABC):
    def __init__(self, seed: int | None = None, effort: float = 1.0) -> None:
        self._random = Random(seed)
        self._effort = effort

    def choose(self, view: View) -> Move | None:
        if view.seat is None or not view.legal_moves:
            return None
        if view.seat == view.turn and len(view.legal_moves) == 1:
            return view.legal_moves[0]
        seat = view.seat
        if forgets_discards(view):
            view = view.sample(self._random.getrandbits(64)).view(seat)
        return as_move(self._decide(view, seat))

    @abstractmethod
    def _decide(self, view: View, seat: int) -> MoveCode:
        """The code of a move, or WAIT, for a seat that has a choice."""
