"""The level that counts trumps and works out short endgames."""

from durak.bots.base import options_of
from durak.bots.casual import Casual
from durak.bots.choices import is_endgame
from durak.game import View
from durak.game.core.bits import MoveCode
from durak.game.core.state import State
from durak.game.determinize import determinize


class Expert(Casual):
    level: str | None = "expert"
    memory, trump_memory = 0.75, 1.0
    temperature = 0.25
    solver_nodes = 10_000

    def _decide(self, view: View, seat: int) -> MoveCode:
        move = super()._decide(view, seat)
        state = determinize(view)
        if is_endgame(state):
            outcomes = self._solve(state, seat, [move, *options_of(view)], round(self.solver_nodes * self._effort))
            # Ties go to the network's move, which comes first. An unsolved move counts as no better than a lost one.
            return max(outcomes, key=lambda each: max(outcomes[each], 0))
        return move

    def _solve(self, state: State, seat: int, moves: list[MoveCode], nodes: int) -> dict[MoveCode, int]:
        from durak.bots.solving import solve_moves  # not at the top, since `plain.levels` has no Numba

        return solve_moves(state, seat, moves, nodes)
