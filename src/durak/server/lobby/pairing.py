"""Who plays whom. It has no I/O and no clock."""

import math
from collections import Counter
from collections.abc import Hashable, Iterable, Sequence, Set
from typing import NamedTuple

CLOSE_RATINGS = 50  # these are paired at once
WIDEST_RATINGS = 500  # the gap that is allowed just before patience runs out, after which any is
PATIENCE_SECONDS = 0.5  # how long a seek holds out for a better match, so that a table still takes under a second


class Wish(NamedTuple):
    seats: int = 2
    game: Hashable = None  # the rules and the speed
    any: bool = False  # they take anybody's game, and the other fields are for a table of such seekers


class Seeker(NamedTuple):
    player: str
    rating: int
    since: float
    wish: Wish = Wish()
    front: bool = False  # their last table was called off by somebody else
    last_opponents: Set[str] = frozenset()
    blocked: Set[str] = frozenset()


class Match(NamedTuple):
    chooser: Seeker  # whose game is played
    seated: list[Seeker]


def may_fill_a_table(wishes: Iterable[Wish]) -> bool:
    """By numbers alone."""
    counts = Counter(wishes)
    take_any = sum(count for wish, count in counts.items() if wish.any)
    return any(take_any + (0 if wish.any else count) >= wish.seats for wish, count in counts.items())


def pair(seekers: Iterable[Seeker], now: float, patience: float = PATIENCE_SECONDS) -> list[Match]:
    """The tables that can be filled now. Whoever has waited longest chooses first, after all who named their game."""
    queue = sorted(seekers, key=lambda seeker: (seeker.wish.any, not seeker.front, seeker.since, seeker.player))
    matches = []
    while queue:
        first = queue.pop(0)
        willing = [other for other in queue if other.wish.any or other.wish == first.wish]
        if table := _table_for(first, willing, (now - first.since) / patience):
            matches.append(Match(first, _seated(table)))
            queue = [seeker for seeker in queue if seeker not in table]
    return matches


def _table_for(first: Seeker, others: Sequence[Seeker], patience_used: float) -> list[Seeker] | None:
    takes_anyone = patience_used >= 1
    widest = math.inf if takes_anyone else CLOSE_RATINGS + (WIDEST_RATINGS - CLOSE_RATINGS) * max(0, patience_used)

    def preference(other: Seeker) -> tuple[bool, bool, bool, int]:
        return other.wish.any, _just_played(first, other), not other.front, abs(first.rating - other.rating)

    table = [first]
    for other in sorted(others, key=preference):  # the sort is stable, so of equals the longest waiting is first
        close = abs(first.rating - other.rating) <= widest and (takes_anyone or not _just_played(first, other))
        if close and not any(_blocked(other, seated) for seated in table):
            table.append(other)
            if len(table) == first.wish.seats:
                return table
    return None


def _seated(table: list[Seeker]) -> list[Seeker]:
    """Even seats play odd seats, so the strongest of four gets the weakest, and teams of three are near each other."""
    ranked = sorted(table, key=lambda seeker: seeker.rating)
    ranked[2:4] = ranked[3:1:-1]
    return ranked


def _just_played(one: Seeker, other: Seeker) -> bool:
    return other.player in one.last_opponents or one.player in other.last_opponents


def _blocked(one: Seeker, other: Seeker) -> bool:
    return other.player in one.blocked or one.player in other.blocked
