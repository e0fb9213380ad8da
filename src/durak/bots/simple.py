"""The bots that need neither search nor the network."""

from durak.bots.base import BuiltInBot, options_of
from durak.bots.greedy import WAIT, greedy_move
from durak.game import View
from durak.game.core.bits import PASS, MoveCode
from durak.game.determinize import determinize


class RandomBot(BuiltInBot):
    def _decide(self, view: View, seat: int) -> MoveCode:
        return self._random.choice(options_of(view))


class Greedy(BuiltInBot):
    def _decide(self, view: View, seat: int) -> MoveCode:
        return greedy_move(determinize(view), seat)


class Novice(BuiltInBot):
    """Plays its cheap cards with no plan and no memory, and often overlooks a throw-in, a transfer or a show."""

    level = "novice"
    OVERSIGHT = 2 / 3

    def _decide(self, view: View, seat: int) -> MoveCode:
        state = determinize(view)
        if view.table and self._random.random() < self.OVERSIGHT:
            if seat != view.defender:
                return PASS if seat == view.turn else WAIT
            state.transfer = False
        return greedy_move(state, seat)
