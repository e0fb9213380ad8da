"""Bots. Each sees a `View` and nothing else.

Importing this package loads neither NumPy nor Numba: a bot that needs them brings them in when it is created.
"""

import math
import threading
from collections.abc import Callable
from importlib import import_module
from typing import Protocol

from durak.bots.simulation import simulate
from durak.game import Game, Move, View
from durak.game.rules import check_choice

__all__ = ["LEVELS", "NAMES", "Bot", "create", "is_ready", "simulate", "warm_up"]

_CLASSES = {
    "random": "simple.RandomBot",
    "greedy": "simple.Greedy",
    "sampler": "sampler.Sampler",
    "novice": "simple.Novice",
    "casual": "casual.Casual",
    "expert": "expert.Expert",
    "master": "master.Master",
}
NAMES = tuple(_CLASSES)
"""The name of every built-in bot."""
LEVELS = NAMES[3:]
"""The names of Elektronik's levels, from the weakest to the strongest."""
_COMPILED = ("expert", "master", "sampler")
_SUBROUTINES_SHARE = 0.8  # of the compiler's time: the rest makes machine code, and can't be followed
_warm = threading.Event()


class Bot(Protocol):
    """Any object with a method `choose`.

    At a table with cheating it may also return one of `view.cheating_moves`. If it has an attribute `catches` that is
    true, the arena asks it after every card that it could call, even when it has no legal move.
    """

    def choose(self, view: View) -> Move | None:
        """One of `view.legal_moves`, or None to wait, which is allowed only out of turn."""


def create(name: str, *, seed: int | None = None, effort: float = 1.0) -> Bot:
    """A built-in bot. `effort` scales a count of work, not a time, so with a seed a bot repeats itself."""
    check_choice("bot", name, NAMES)
    if not isinstance(effort, int | float) or not 0 < effort < math.inf:
        raise ValueError(f"The effort must be a number above 0, not {effort!r}")
    module, _, kind = _CLASSES[name].partition(".")
    bot: Bot = getattr(import_module(f"{__name__}.{module}"), kind)(seed, effort)
    return bot


def warm_up(progress: Callable[[float], object] | None = None) -> None:
    """Compiles the bots that search, or loads them from the cache. Otherwise their first moves do that.

    `progress` is called along the way with the share that is done, and last with 1.
    """
    report = progress or (lambda _: None)
    if not _warm.is_set():
        from durak.bots.compiled.subroutines import reporting

        players = [create(name, effort=0.01) for name in _COMPILED]
        with reporting(lambda share: report(share * _SUBROUTINES_SHARE)):
            for talon in ("", "6D 6H"):
                game = Game.from_position("classic", hands=["6C 9D", "7C 8D"], talon=talon, trump="H", attacker=0)
                for player in players:
                    player.choose(game.view(0))
        _warm.set()
    report(1.0)


def is_ready(name: str) -> bool:
    """Whether that bot needs no compiler, or `warm_up` has finished."""
    return name not in _COMPILED or _warm.is_set()
