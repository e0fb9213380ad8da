"""Who plays whom. It has no I/O and no clock."""

import math
from collections.abc import Iterable, Set
from typing import NamedTuple

CLOSE_RATINGS = 50  # these are paired at once
WIDEST_RATINGS = 500  # the gap that is allowed just before patience runs out, after which any is
PATIENCE_SECONDS = 0.5  # how long a seek holds out for a better match, so that a table still takes under a second


class Seeker(NamedTuple):
    player: str
    rating: int
    since: float
    front: bool = False  # their last table was called off by somebody else
    last_opponents: Set[str] = frozenset()
    blocked: Set[str] = frozenset()


def pair(seekers: Iterable[Seeker], seats: int, now: float, patience: float = PATIENCE_SECONDS) -> list[list[Seeker]]:
    """The tables that one pool can fill now, each in seat order. Whoever has waited longest chooses first."""
    queue = sorted(seekers, key=lambda seeker: (not seeker.front, seeker.since, seeker.player))
    tables = []
    while len(queue) >= seats:
        first = queue.pop(0)
        if table := _table_for(first, queue, seats, (now - first.since) / patience):
            tables.append(_seated(table))
            queue = [seeker for seeker in queue if seeker not in table]
    return tables


def _table_for(first: Seeker, others: list[Seeker], seats: int, patience_used: float) -> list[Seeker] | None:
    takes_anyone = patience_used >= 1
    widest = math.inf if takes_anyone else CLOSE_RATINGS + (WIDEST_RATINGS - CLOSE_RATINGS) * max(0, patience_used)

    def preference(other: Seeker) -> tuple[bool, bool, int]:
        return _just_played(first, other), not other.front, abs(first.rating - other.rating)

    table = [first]
    for other in sorted(others, key=preference):  # the sort is stable, so of equals the longest waiting is first
        close = abs(first.rating - other.rating) <= widest and (takes_anyone or not _just_played(first, other))
        if close and not any(_blocked(other, seated) for seated in table):
            table.append(other)
            if len(table) == seats:
                return table
    return None


def _seated(table: list[Seeker]) -> list[Seeker]:
    """Partners sit opposite each other, so at a table of four the strongest gets the weakest."""
    ranked = sorted(table, key=lambda seeker: seeker.rating)
    return ranked[:2] + ranked[:1:-1]


def _just_played(one: Seeker, other: Seeker) -> bool:
    return other.player in one.last_opponents or one.player in other.last_opponents


def _blocked(one: Seeker, other: Seeker) -> bool:
    return other.player in one.blocked or one.player in other.blocked
