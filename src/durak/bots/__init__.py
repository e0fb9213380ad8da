"""Bots. Each sees a `View` and nothing else."""

from typing import Protocol

from durak.bots.simple import GreedyBot, NoviceBot, RandomBot
from durak.bots.simulation import simulate
from durak.game import Move, View
from durak.game.rules import check_choice

__all__ = ["LEVELS", "NAMES", "Bot", "create", "is_ready", "simulate", "warm_up"]

LEVELS = ("novice",)
NAMES = ("random", "greedy", *LEVELS)


class Bot(Protocol):
    def choose(self, view: View) -> Move | None:
        """One of `view.legal_moves`, or None to wait, which is allowed only out of turn."""


def create(name: str, *, seed: int | None = None, effort: float = 1.0) -> Bot:
    """A built-in bot. With a seed, it repeats itself."""
    check_choice("bot", name, NAMES)
    if name == "greedy":
        return GreedyBot()
    return RandomBot(seed) if name == "random" else NoviceBot(seed)


def warm_up() -> None:
    """Returns once every bot can move without delay."""


def is_ready(name: str) -> bool:
    return name in NAMES
