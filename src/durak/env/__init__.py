"""Durak for reinforcement learning: a PettingZoo environment, and one that steps thousands of games a call."""

from __future__ import annotations

from typing import TYPE_CHECKING

from durak.env.actions import ACTIONS
from durak.env.observations import OBSERVATION_SIZE
from durak.env.spaces import sizes
from durak.game import Rules

if TYPE_CHECKING:
    from durak.env.aec import DurakEnv
    from durak.env.batched import Batch

__all__ = ["ACTIONS", "OBSERVATION_SIZE", "batch", "env", "sizes"]


def env(rules: Rules | str = "classic", players: int = 2, *, render_mode: str | None = None) -> DurakEnv:
    """A PettingZoo AEC environment. `render_mode` is "ansi", "human" or None."""
    try:
        from durak.env.aec import DurakEnv
    except ModuleNotFoundError as error:
        if error.name not in ("pettingzoo", "gymnasium"):
            raise
        raise ModuleNotFoundError(
            'durak.env.env needs the extra "rl". In the checkout, run: pip install ".[rl]"', name=error.name
        ) from None
    return DurakEnv(rules, players, render_mode)


def batch(rules: Rules | str = "classic", players: int = 2, *, games: int = 1024, seed: int | None = None) -> Batch:
    """Many games side by side on the compiled path, with the actions, observations and rewards of `env`."""
    from durak.env.batched import Batch

    return Batch(rules, players, games, seed)
