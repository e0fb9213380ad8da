"""The strongest bot."""

import numpy as np

from durak.bots.base import BuiltInBot, options_of
from durak.bots.choices import is_open, list_choices
from durak.bots.outcomes import UNKNOWN, WON
from durak.bots.priors import policy_logits
from durak.bots.search import Search, SearchSettings
from durak.bots.solving import solve_moves, worth_playing
from durak.game import View
from durak.game.core.bits import KIND, SWAP, MoveCode
from durak.game.core.state import State
from durak.game.determinize import determinize

SOLVER_NODES = 1_000_000
# Where that proves no win, the moves that are still open are searched again, with the endgame network's guesses.
GUESSING_NODES, GUESSING_MARGIN = 500_000, 3.5
MOST_CANDIDATES = 8
FIRST_DEALS = 32
FIRST_TREE_DEALS = 256  # at effort 1: until the tree has found a move's plan, that move can look lost in every deal
TREE_WORK = 1.5  # times the usual budget: nearly all that search adds, it adds late


class Master(BuiltInBot):
    level = "master"
    settings = SearchSettings(uses_tree=True)

    def _decide(self, view: View, seat: int) -> MoveCode:
        state = determinize(view)
        moves: list[MoveCode] = []
        list_choices(state, seat, 0, moves)
        is_solved = False
        if is_open(state):
            outcomes = self._solve(state, seat, [*self._rank(state, seat, moves), *options_of(view)])
            sound = worth_playing(outcomes)
            if outcomes[sound[0]] == WON:
                return sound[0]
            is_solved = all(outcomes[move] != UNKNOWN for move in sound)
            moves = [move for move in sound if move in moves] or sound
        if len(moves) == 1:
            return moves[0]
        logits = dict(list(self._rank(state, seat, moves).items())[:MOST_CANDIDATES])
        favourite = next(iter(logits))
        if favourite & KIND == SWAP:  # putting it off mostly plays out the same, so a search would choose by chance
            return favourite
        self._best_so_far = view, favourite
        return self._search(view, Search(view, seat, self.settings, list(logits), self._random, is_solved), logits)

    def _solve(self, state: State, seat: int, moves: list[MoveCode]) -> dict[MoveCode, int]:
        outcomes = solve_moves(state, seat, moves, round(SOLVER_NODES * self._effort))
        if WON not in outcomes.values():
            unknown = [move for move, outcome in outcomes.items() if outcome == UNKNOWN]
            outcomes |= solve_moves(state, seat, unknown, round(GUESSING_NODES * self._effort), margin=GUESSING_MARGIN)
        return outcomes

    def _rank(self, state: State, seat: int, moves: list[MoveCode]) -> dict[int, float]:
        """The policy's logit for each move, best first."""
        logits = policy_logits(state, seat, moves)
        return dict(sorted(zip(moves, logits, strict=True), key=lambda pair: -pair[1]))

    def _search(self, view: View, search: Search, logits: dict[int, float]) -> MoveCode:
        """Adds deals in growing rounds, and drops each move as soon as it can hardly turn out best."""
        work = search.work + round(self.settings.work * self._effort * (TREE_WORK if search.uses_tree else 1))
        fewest = max(round(FIRST_TREE_DEALS * min(self._effort, 1)) if search.uses_tree else 0, FIRST_DEALS)
        while True:
            search.add_deals(max(len(search.scores) // 2, fewest), work)
            deals = len(search.scores)
            # A tree's first playouts were made before it had learned anything.
            scores = search.scores[deals // 3 :] if search.uses_tree else search.scores
            # The fewer the deals, the more the policy's prior counts.
            priors = self.settings.prior * (1 + 100 / deals) * np.array([logits[move] for move in search.moves])
            values = scores.mean(0) + priors
            best = int(values.argmax())
            move = search.moves[best]
            self._best_so_far = view, move
            # A few deals can all agree by luck, hence the floor under the error.
            upper_bounds = values - values[best] + 2.0 * search.errors(best) + 1 / deals
            if search.uses_tree:  # while the game is open, a plan that is not yet found can lift a move
                upper_bounds += 3 * scores[:, best].std() / deals**0.5
            upper_bounds[best] = 1
            search.keep(upper_bounds > 0.002)
            if len(search.moves) == 1 or search.work >= work or self._stopped_on is view:
                return move
