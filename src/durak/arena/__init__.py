"""Matches between bots: `durak arena`, and the same from Python. `docs/arena.md` is the manual.

>>> from durak import arena
>>> arena.run(["greedy", "random"], games=20, seed=1).score > 0.5
True
"""

from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path

from durak.arena.contest import Contest
from durak.arena.entrants import DEFAULT_TIMEOUT, BotFailure, Entry, read_entries
from durak.arena.results import Results
from durak.game import Rules
from durak.game.cards import quoted
from durak.game.rules import as_rules, whole_number

__all__ = ["BotFailure", "Results", "run"]


def run(
    bots: Sequence[Entry] | Mapping[str, Entry],
    rules: Rules | str = "classic",
    players: int | None = None,
    *,
    games: int = 400,
    seed: int | None = None,
    jobs: int = 1,
    save: str | PathLike[str] | None = None,
    timeout: float = DEFAULT_TIMEOUT,
) -> Results:
    """Plays the first of two bots against a field of the second, or a round-robin between more.

    A bot is named as on the command line, or is a class or an object with `choose(view)`. A mapping gives each its name
    in the report. Raises `BotFailure` if one crashes or plays illegally.

    `save` is a folder for a record of each game, or a new file that ends in `.jsonl` or `.gz` for all of them.
    `timeout` is the seconds that an `exec:` bot has for an answer. With more than one job, the bots are pickled and
    sent to new processes, so a script needs `if __name__ == "__main__":`.
    """
    for name, number in ("games", games), ("jobs", jobs):
        if (whole_number(number) or 0) < 1:
            raise ValueError(f"The number of {name} is a whole number from 1, not {quoted(number)}")
    contest = Contest(read_entries(bots, timeout), as_rules(rules), players, games, seed, Path(save) if save else None)
    for _ in contest.play(jobs):
        pass
    return contest.results
