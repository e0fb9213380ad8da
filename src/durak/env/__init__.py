"""Durak for reinforcement learning: environments for PettingZoo and Gymnasium, and one for thousands of games.

`ACTIONS` is the number of actions, and `OBSERVATION_SIZE` the length of an observation. `SECTIONS` maps the name of
each part of an observation to its `slice`.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from durak.bots import Bot
from durak.env.actions import ACTIONS
from durak.env.observations import OBSERVATION_SIZE, SECTIONS
from durak.env.policies import PolicyBot, examples, mask, observe, to_actions, to_move
from durak.env.spaces import sizes
from durak.game import Rules

if TYPE_CHECKING:
    from durak.env.aec import DurakEnv
    from durak.env.batched import Batch
    from durak.env.single_seat import SingleEnv

__all__ = [
    "ACTIONS",
    "OBSERVATION_SIZE",
    "SECTIONS",
    "PolicyBot",
    "batch",
    "env",
    "examples",
    "mask",
    "observe",
    "single",
    "sizes",
    "to_actions",
    "to_move",
]


def env(rules: Rules | str = "classic", players: int = 2, *, render_mode: str | None = None) -> DurakEnv:
    """A PettingZoo AEC environment. `render_mode` is "ansi", "human" or None."""
    with _needing_extra("env"):
        from durak.env.aec import DurakEnv
    return DurakEnv(rules, players, render_mode)


def single(rules: Rules | str = "classic", players: int = 2, *, opponent: str | Bot = "greedy") -> SingleEnv:
    """A Gymnasium environment for one learner. `opponent` plays the other seats: a built-in bot's name, or any bot."""
    with _needing_extra("single"):
        from durak.env.single_seat import SingleEnv
    return SingleEnv(rules, players, opponent)


def batch(
    rules: Rules | str = "classic",
    players: int = 2,
    *,
    games: int = 1024,
    seed: int | None = None,
    opponent: str | None = None,
) -> Batch:
    """Many games side by side in compiled code, with the actions, observations and rewards of `env`.

    You play every seat, unless an `opponent`, "random" or "greedy", plays all but seat 0.
    """
    from durak.env.batched import Batch

    return Batch(rules, players, games, seed, opponent)


@contextmanager
def _needing_extra(name: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        if error.name not in ("pettingzoo", "gymnasium"):
            raise
        raise ModuleNotFoundError(
            f'durak.env.{name} needs the extra "rl". In the checkout, run: pip install ".[rl]"', name=error.name
        ) from None
