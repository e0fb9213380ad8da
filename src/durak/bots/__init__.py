"""Bots. Each sees a `View` and nothing else.

Importing this package loads neither NumPy nor Numba: a bot that needs them brings them in when it is created.
"""

import math
import threading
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
LEVELS = NAMES[3:]
_COMPILED = ("expert", "master", "sampler")
_warm = threading.Event()


class Bot(Protocol):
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


def warm_up() -> None:
    """Compiles the bots that search, or loads them from the cache. Otherwise their first moves do that."""
    if not _warm.is_set():
        for talon in ("", "6D 6H"):
            view = Game.from_position("classic", hands=["6C 9D", "7C 8D"], talon=talon, trump="H", attacker=0).view(0)
            for name in _COMPILED:
                create(name, effort=0.01).choose(view)
        _warm.set()


def is_ready(name: str) -> bool:
    """Whether that bot needs no compiler, or `warm_up` has finished."""
    return name not in _COMPILED or _warm.is_set()
