"""All the matches between some bots: one for two bots, and a round-robin for more."""

from __future__ import annotations

import gzip
import math
import re
import secrets
from collections.abc import Generator, Sequence
from contextlib import closing, nullcontext
from dataclasses import replace
from itertools import combinations, count, permutations
from pathlib import Path
from typing import Literal, TextIO

from durak.arena.entrants import Entrant
from durak.arena.match import Deal, Match
from durak.arena.results import Results
from durak.arena.standings import Standings
from durak.arena.workers import play_deals
from durak.game import USUAL_PLAYERS, Rules
from durak.game.cards import quoted
from durak.game.rules import whole_number
from durak.records.archives import LINES

MOST_BOTS = 64


class Contest:
    def __init__(
        self,
        entrants: Sequence[Entrant],
        rules: Rules,
        players: int | None,
        games: int,
        seed: int | None,
        save: Path | None,
    ) -> None:
        if not 2 <= len(entrants) <= MOST_BOTS:
            raise ValueError(f"The arena takes 2 to {MOST_BOTS} bots, not {len(entrants)}")
        players = USUAL_PLAYERS[rules.name] if players is None else players
        rules.check_players(players)
        if (number := secrets.randbelow(10**9) if seed is None else whole_number(seed)) is None:
            raise ValueError(f"A seed is a whole number, not {quoted(seed)}")
        self._save, self._as_lines = save, save is not None and save.suffix.lower() in LINES
        kept: Literal["files", "lines"] | None = "lines" if self._as_lines else "files" if save else None
        first = Match(entrants[0], entrants[1], rules, players, number, kept)
        matches = {(0, 1): first} if len(entrants) == 2 else _round_robin(entrants, first)
        self._standings = {pair: Standings(match) for pair, match in matches.items()}
        self.seed, self.results = number, Results(entrants, number, self._standings)
        self._deals_each = math.ceil(games / first.sides)
        self.games = self._deals_each * first.sides * len(matches)
        if save:
            try:
                (save.parent if self._as_lines else save).mkdir(parents=True, exist_ok=True)
                if self._as_lines:
                    save.touch(exist_ok=False)
            except OSError as error:
                raise ValueError(f"Can't save games in {save}: {error.strerror}") from error

    def play(self, jobs: int) -> Generator[int, None, None]:
        """Fills in `results`, and yields the number of games so far after each deal."""
        tables = list(self._standings.values())
        deals = play_deals([table.match for table in tables], self._deals_each, jobs)
        with closing(deals), _open_lines(self._save) if self._save and self._as_lines else nullcontext() as lines:
            for played, deal in enumerate(deals):
                table = tables[played % len(tables)]
                if lines:
                    lines.writelines(deal.records)
                elif self._save:
                    _save(self._save, table.match, len(table.deals), deal)
                table.deals.append(replace(deal, records=()))
                yield (played + 1) * table.match.sides


def _round_robin(entrants: Sequence[Entrant], first: Match) -> dict[tuple[int, int], Match]:
    # With more than two sides, A among many B is a different match from B among many A.
    pairs = (combinations if first.sides == 2 else permutations)(range(len(entrants)), 2)
    # Each match has deals of its own, so that the ratings can count the matches as independent.
    return {
        (a, b): replace(first, a=entrants[a], b=entrants[b], seed=first.seed_for("match", a, b) % 10**9)
        for a, b in pairs
    }


def _open_lines(path: Path) -> TextIO:
    opener = gzip.open if path.suffix.lower() == ".gz" else open
    return opener(path, "wt", encoding="utf-8", newline="")


def _save(folder: Path, match: Match, number: int, deal: Deal) -> None:
    a, b = (re.sub(r"\W+", "_", entrant.label)[-40:].strip("_") for entrant in (match.a, match.b))
    for side, (result, record) in enumerate(zip(deal.results, deal.records, strict=True)):
        outcome = "lost" if side in result.losers else "won" if result.losers else "drew"
        name = f"{a}-{b}-deal{number + 1:04}-seat{side}-{outcome}"
        paths = (folder / f"{name}{f'-{copy}' if copy > 1 else ''}.durak" for copy in count(1))
        next(path for path in paths if not path.exists()).write_text(record, encoding="utf-8")
