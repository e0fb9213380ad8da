"""The bots that need no search, and so no compiler."""

from random import Random

from durak.bots.greedy import WAIT, greedy_move
from durak.game import Move, View
from durak.game.moves import legal_move
from durak.game.view import imagine


def as_move(code: int) -> Move | None:
    return None if code == WAIT else legal_move(code)


class RandomBot:
    """Picks uniformly among its legal moves, and out of turn also waiting."""

    def __init__(self, seed: int | None) -> None:
        self._random = Random(seed)

    def choose(self, view: View) -> Move | None:
        if view.seat is not None and view.seat == view.turn:
            return self._random.choice(view.legal_moves)
        return self._random.choice((*view.legal_moves, None))


class GreedyBot:
    def choose(self, view: View) -> Move | None:
        if view.seat is None or not view.legal_moves:
            return None
        return as_move(greedy_move(imagine(view), view.seat))


class NoviceBot:
    """Plays its cheap cards with no plan and no memory, and now and then overlooks a throw-in or a transfer."""

    OVERSIGHT = 0.25

    def __init__(self, seed: int | None) -> None:
        self._random = Random(seed)

    def choose(self, view: View) -> Move | None:
        if view.seat is None or not view.legal_moves:
            return None
        state = imagine(view)
        if view.table and self._random.random() < self.OVERSIGHT:
            if view.seat != view.defender:
                return view.legal_moves[-1] if view.seat == view.turn else None
            state.transfer = False
        return as_move(greedy_move(state, view.seat))
