"""Which puzzle is today's, and what a player's tries add up to."""

from collections.abc import Sequence
from datetime import UTC, date, datetime
from typing import NamedTuple

from durak.protocol.puzzles import PuzzleProgress
from durak.puzzles.puzzle import SHORTEST_BY_LEVEL, shipped

FIRST_DAY = date(2026, 12, 1)
GRACE_SECONDS = 3600  # a daily puzzle that was begun before midnight still counts
STEPS_A_LEVEL = 3


class Try(NamedTuple):
    puzzle: int
    missed: bool  # the first attempt had a wrong move or a hint
    solved: bool
    daily_on: int | None  # the day for which it was solved as the daily puzzle


def day_of(now: float) -> int:
    return (datetime.fromtimestamp(now, UTC).date() - FIRST_DAY).days


def daily_puzzle(day: int) -> int:
    return day % len(shipped()) + 1


def day_earned(puzzle: int, now: float) -> int | None:
    return next((day for day in (day_of(now), day_of(now - GRACE_SECONDS)) if daily_puzzle(day) == puzzle), None)


def progress_of(tries: Sequence[Try], now: float) -> PuzzleProgress:
    """`tries` come oldest first."""
    today, days = day_of(now), {each.daily_on for each in tries}
    latest, streak = today if today in days else today - 1, 0
    while latest - streak in days:
        streak += 1
    level, solved = _level(tries), sum(each.solved for each in tries)
    return PuzzleProgress(level, solved, streak, daily_puzzle(today), today in days, _next(tries, level))


def _level(tries: Sequence[Try]) -> int:
    """A step up for solving one that is not too easy, and a step down for missing one that is not too hard."""
    steps, top = 0, STEPS_A_LEVEL * len(SHORTEST_BY_LEVEL) - 1
    for each in tries:
        harder_by = shipped()[each.puzzle].level - (steps // STEPS_A_LEVEL + 1)
        steps = max(0, steps - (harder_by <= 0)) if each.missed else min(top, steps + (harder_by >= 0))
    return steps // STEPS_A_LEVEL + 1


def _next(tries: Sequence[Try], level: int) -> int:
    """The last untried one of the nearest level, since the first are the coming days' puzzles."""
    tried = {each.puzzle for each in tries}
    untried = [number for number in reversed(shipped()) if number not in tried]
    return min(untried, key=lambda number: abs(shipped()[number].level - level)) if untried else tries[0].puzzle
