"""How a feature learns of what happens in a feature that may not import it. Each adds its callbacks in its `setup`."""

from collections.abc import Awaitable, Callable, Coroutine
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import Connection

from durak.server.outcome import CalledOff, Outcome


@dataclass(frozen=True)
class Hooks:
    game_finished: list[Callable[[Connection, Outcome], None]] = field(default_factory=list)
    """Run in the commit of a game's last move, so what they write is written exactly once."""
    table_called_off: list[Callable[[Connection, CalledOff], None]] = field(default_factory=list)
    """Run in the commit that closes a room with no host before its deal."""
    player_deleting: list[Callable[[str], Awaitable[None]]] = field(default_factory=list)
    """Awaited with a player's id before the profile is deleted, and after a ban, to give up their seats."""
    player_changed: list[Callable[[str], Awaitable[None]]] = field(default_factory=list)
    """Awaited with a player's id once a new name, a deletion, a ban or the end of a session is committed."""
    cleaners: dict[str, Callable[[Connection, float], int]] = field(default_factory=dict)
    """Each is given the time, deletes a few rows that nobody will come back to, and says how many."""
    loops: list[Callable[[], Coroutine[Any, Any, None]]] = field(default_factory=list)
    """Each runs as a task for as long as the server serves."""
