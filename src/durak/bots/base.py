"""What the built-in bots have in common."""

import copy
from abc import ABC, abstractmethod
from random import Random
from typing import Self

from durak.bots.cheating import cheat_instead, notice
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
    level: str | None = None  # set by those that cheat and catch, as that level of Elektronik does

    def __init__(self, seed: int | None = None, effort: float = 1.0) -> None:
        self._random = Random(seed)
        self._effort = effort
        self._best_so_far: tuple[View, MoveCode] | None = None
        self._stopped_on: View | None = None

    def __copy__(self) -> Self:
        return copy.deepcopy(self)  # or both would draw from one random generator

    @property
    def catches(self) -> bool:
        return self.level is not None

    def choose(self, view: View) -> Move | None:
        if self.level is None or not view.cheating_moves:
            return self._honest_move(view)
        noticed = notice(self.level, view)
        return noticed.move if noticed else cheat_instead(self._honest_move(view), view, self._random)

    def stop(self, view: View) -> MoveCode | None:
        """Tells a search of this view in another thread to end, and returns its best move so far, if it has one."""
        self._stopped_on, best = view, self._best_so_far
        return best[1] if best and best[0] is view else None

    def _honest_move(self, view: View) -> Move | None:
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
