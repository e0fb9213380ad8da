"""Forms of `master` with something withheld, to measure what that is worth.

durak arena master@0.03 benchmarks.bot_baselines:SearchOnly@0.03
"""

from dataclasses import replace

from durak.bots.master import Master
from durak.game.core.bits import KIND, SHOW, SWAP
from durak.game.moves import MoveTuple


class SearchOnly(Master):
    """Rules of thumb in place of the network."""

    settings = replace(Master.settings, uses_network=False, temperature=1.0, noise=0.15, chain_steps=12, prior=0.002)


class NoShowOrSwap(Master):
    """It never shows or swaps a trump."""

    def choose(self, view):
        allowed = MoveTuple(move for move in view.legal_moves if move.kind not in ("show", "swap"))
        return super().choose(replace(view, legal_moves=allowed))

    def _rank(self, state, seat, moves):
        return super()._rank(state, seat, [move for move in moves if move & KIND not in (SHOW, SWAP)])
