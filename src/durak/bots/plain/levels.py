"""The bots that run in a browser. `master` is not among them: its search would take minutes a move."""

from durak.bots import Bot
from durak.bots.casual import Casual
from durak.bots.expert import Expert
from durak.bots.plain import endgame, network
from durak.bots.simple import Greedy, Novice
from durak.game.core.bits import MoveCode
from durak.game.core.state import State


class PlainCasual(Casual):
    def _logits(self, state: State, seat: int, moves: list[MoveCode]) -> list[float]:
        return network.policy_logits(state, seat, moves)


class PlainExpert(PlainCasual, Expert):
    def _solve(self, state: State, seat: int, moves: list[MoveCode], nodes: int) -> dict[MoveCode, int]:
        return endgame.solve_moves(state, seat, moves, nodes)


class Hinter(PlainExpert):
    """`expert` with nothing forgotten, and always the network's first choice."""

    level = None  # a hint is never a false card
    memory, temperature = 1.0, 1e-6


BOTS: dict[str, type[Bot]] = {"greedy": Greedy, "novice": Novice, "casual": PlainCasual, "expert": PlainExpert}
