"""`master` with its shows and swaps withheld, to measure what they are worth.

durak arena master@0.03 benchmarks.bot_baselines:NoShowOrSwap@0.03 --rules modern --option show_trump=true
"""

from dataclasses import replace

from durak.bots.master import Master
from durak.game.core.bits import KIND, SHOW, SWAP
from durak.game.moves import MoveTuple


class NoShowOrSwap(Master):
    """It never shows or swaps a trump."""

    def choose(self, view):
        allowed = MoveTuple(move for move in view.legal_moves if move.kind not in ("show", "swap"))
        return super().choose(replace(view, legal_moves=allowed))

    def _rank(self, state, seat, moves):
        return super()._rank(state, seat, [move for move in moves if move & KIND not in (SHOW, SWAP)])
