"""How a feature hears of what happens in another, without importing it. Each adds its listeners in its `setup`.

An event is told in one of two ways. `emit` tells it inside the transaction that makes it true, so what a listener
writes is written exactly once. `announce` tells it after the commit, to listeners that act in this server's memory.

Rooms emit two events of `durak.table.outcome`: an `Outcome` with a game's last move, and `CalledOff` when a room with
no host closes before its deal.
"""

from collections import defaultdict
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from sqlalchemy import Connection

E = TypeVar("E")


class Events:
    def __init__(self) -> None:
        self._in_commit: defaultdict[type, list[Callable[[Connection, Any], None]]] = defaultdict(list)
        self._after_commit: defaultdict[type, list[Callable[[Any], Awaitable[None]]]] = defaultdict(list)

    def in_commit(self, kind: type[E], listener: Callable[[Connection, E], None]) -> None:
        self._in_commit[kind].append(listener)

    def emit(self, connection: Connection, event: object) -> None:
        for listener in self._in_commit.get(type(event), ()):
            listener(connection, event)

    def after_commit(self, kind: type[E], listener: Callable[[E], Awaitable[None]]) -> None:
        self._after_commit[kind].append(listener)

    async def announce(self, event: object) -> None:
        for listener in self._after_commit.get(type(event), ()):
            await listener(event)


@dataclass(frozen=True, slots=True)
class PlayerLeaving:
    """Announced before a profile is deleted, and after a ban, so that its seats and entries are given up."""

    player: str


@dataclass(frozen=True, slots=True)
class PlayerChanged:
    """Announced on every server after a new name, a deletion, a ban or the end of a session."""

    player: str


@dataclass(frozen=True, slots=True)
class TableChanged:
    """Emitted when a room's seats or settings change, when it deals, and when it goes back to waiting."""

    room: str


@dataclass(frozen=True, slots=True)
class ReportFiled:
    """Emitted when a player reports something to the site's staff."""

    reporter: str
    at: float


@dataclass(frozen=True, slots=True)
class ChallengeMade:
    """Emitted when a player challenges another, or invites them to a table."""

    challenger: str
    challenged: str
    room: str | None
    """The table, for an invitation."""
    at: float


@dataclass(frozen=True, slots=True)
class TournamentAnnounced:
    """Emitted when a tournament is given a start time or a new one, and when one that has a time becomes listed."""

    tournament: str
    at: float


@dataclass(frozen=True, slots=True)
class TournamentStarted:
    """Emitted as a tournament's first round opens."""

    tournament: str
    at: float


@dataclass(frozen=True, slots=True)
class TournamentEnded:
    """Emitted as a tournament finishes or is called off. One that is given another round finishes again."""

    tournament: str
    at: float
