"""The `sampler` baseline. Other bots are measured against it, so its play must never change."""

import numpy as np

from durak.bots.base import BuiltInBot, options_of
from durak.bots.choices import is_endgame
from durak.bots.compiled.layout import STATE, as_record, new
from durak.bots.compiled.rng import new_rng
from durak.bots.compiled.sampling import add_up_scores
from durak.bots.solving import solve_moves, worth_playing
from durak.game import View
from durak.game.core.bits import MoveCode
from durak.game.determinize import determinize

DEALS = 1000
SOLVER_NODES = 2_000_000


class Sampler(BuiltInBot):
    def _decide(self, view: View, seat: int) -> MoveCode:
        state, moves = determinize(view), options_of(view)
        if is_endgame(state):
            moves = worth_playing(solve_moves(state, seat, moves, round(SOLVER_NODES * self._effort)))
        if len(moves) == 1:
            return moves[0]
        deals, totals = max(round(DEALS * self._effort), 1), np.zeros(len(moves))
        add_up_scores(as_record(state), seat, np.array(moves), deals, new(STATE), new_rng(self._random), totals)
        return moves[totals.argmax()]
