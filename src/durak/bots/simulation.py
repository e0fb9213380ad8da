"""Many whole games at once, on the compiled path."""

from dataclasses import dataclass
from random import Random

from durak.game import Rules
from durak.game.rules import as_rules, check_choice, empty_state


@dataclass(frozen=True, slots=True)
class Simulation:
    """The totals of all the games."""

    moves: int
    draws: int
    losses: tuple[int, ...]
    """By seat."""


def simulate(
    rules: Rules | str = "classic",
    *,
    players: int | None = None,
    games: int = 1000,
    policy: str = "random",
    seed: int | None = None,
) -> Simulation:
    """Plays games in which every seat follows `policy`, `random` or `greedy`, and moves only on its turn.

    Nobody cheats. It runs on one thread and releases the GIL, so that several calls can run side by side.
    """
    empty = empty_state(as_rules(rules), players)
    check_choice("policy", policy, ("random", "greedy"))
    if not isinstance(games, int) or games < 0:
        raise ValueError(f"The number of games must be a whole number, 0 or more, not {games!r}")
    from durak.bots.compiled import simulate as compiled

    return Simulation(*compiled.simulate(empty, games, policy == "greedy", Random(seed)))
