"""The strongest bot."""

import numpy as np

from durak.bots.base import BuiltInBot, options_of
from durak.bots.choices import is_endgame, list_choices
from durak.bots.compiled.endgame import WON
from durak.bots.instinct import instinct
from durak.bots.priors import glance
from durak.bots.search import Plan, Search
from durak.bots.solving import solve_moves, worth_playing
from durak.game import View
from durak.game.core.state import State
from durak.game.view import imagine

SOLVER_NODES = 2_000_000
MOST_WEIGHED = 8
FIRST_DEALS = 32


class Master(BuiltInBot):
    plan = Plan()

    def _decide(self, view: View, seat: int) -> int:
        state = imagine(view)
        moves: list[int] = []
        list_choices(state, seat, 0, moves)
        if is_endgame(state):
            every = dict.fromkeys([*self._rank(state, seat, moves), *options_of(view)])
            outcomes = solve_moves(state, seat, every, round(SOLVER_NODES * self._effort))
            sound = worth_playing(outcomes)
            if outcomes[sound[0]] == WON:
                return sound[0]
            moves = [move for move in sound if move in moves] or sound
        if len(moves) == 1:
            return moves[0]
        logits = dict(list(self._rank(state, seat, moves).items())[:MOST_WEIGHED])
        return self._search(Search(view, seat, self.plan, list(logits), self._random), logits)

    def _rank(self, state: State, seat: int, moves: list[int]) -> dict[int, float]:
        """The policy's logit for each move, best first."""
        logits = (
            glance(state, seat, moves) if self.plan.uses_network else [instinct(state, seat, move) for move in moves]
        )
        return dict(sorted(zip(moves, logits, strict=True), key=lambda pair: -pair[1]))

    def _search(self, search: Search, logits: dict[int, float]) -> int:
        """Adds deals in growing rounds, and drops each move as soon as it can hardly turn out best."""
        work = search.work + round(self.plan.work * self._effort)
        while True:
            search.add_deals(max(len(search.scores) // 2, FIRST_DEALS), work)
            deals = len(search.scores)
            # The fewer the deals, the more the policy's first impression counts.
            merits = search.scores.mean(0) + self.plan.prior * (1 + 100 / deals) * np.array(
                [logits[m] for m in search.moves]
            )
            best = int(merits.argmax())
            move = search.moves[best]
            # A few deals can all agree by luck, hence the floor under the error.
            hopes = merits - merits[best] + 2.0 * search.errors(best) + 1 / deals
            hopes[best] = 1
            search.keep(hopes > 0.002)
            if len(search.moves) == 1 or search.work >= work:
                return move


class SearchOnly(Master):
    """`master` with rules of thumb in place of the network: the yardstick for what the network adds."""

    plan = Plan(uses_network=False, heat=1.0, bluff=0.15, swaps=12, prior=0.002)
