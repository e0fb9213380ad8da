"""The other servers of this site, as far as the database shows them. On SQLite there are none."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager, suppress
from typing import TYPE_CHECKING, Protocol, cast

from durak.protocol.errors import Refused
from durak.server.db.database import Database
from durak.server.db.sqlite import SQLite

if TYPE_CHECKING:
    from durak.server.db.postgres import Postgres

POLL_SECONDS = 3.0
PLAYER_MARK = "@"  # a hint is a room's code, or this and a player's id


class Rooms(Protocol):
    def seqs(self) -> dict[str, int]: ...
    def mark_stale(self, codes: Iterable[str]) -> None: ...
    def player_changed(self, player: str) -> None: ...
    def servers_lost(self, servers: set[str]) -> None: ...


class Peers:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._postgres = None if isinstance(database.backend, SQLite) else cast("Postgres", database.backend)
        self.shared = self._postgres is not None
        self.server = self._postgres.server if self._postgres else secrets.token_hex(4)
        self.alive = {self.server}
        self._rooms: Rooms | None = None
        self._heard_back = asyncio.Event()

    @asynccontextmanager
    async def following(self, rooms: Rooms) -> AsyncIterator[None]:
        if self._postgres is None:
            yield
            return
        self._rooms = rooms
        tasks = [
            asyncio.create_task(self._postgres.listen(self)),
            asyncio.create_task(self._poll(self._postgres, rooms)),
        ]
        try:
            await self._heard_back.wait()  # or the others would take our players for lost
            yield
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)

    async def dead_among(self, servers: set[str]) -> set[str]:
        if self._postgres and servers - self.alive:  # it may have started since we last looked
            self.counted(await self._database.read(self._postgres.alive))
        return servers - self.alive

    async def announce_player(self, player: str) -> None:
        if self._postgres:
            with suppress(Refused):
                await self._database.write(self._postgres.notify, PLAYER_MARK + player)

    def on_notify(self, hints: Iterable[str]) -> None:
        assert self._rooms is not None
        self._rooms.mark_stale(hints)
        for hint in hints:
            if hint.startswith(PLAYER_MARK):
                self._rooms.player_changed(hint.removeprefix(PLAYER_MARK))

    def counted(self, servers: set[str]) -> None:
        before, self.alive = self.alive, servers | {self.server}
        self._heard_back.set()
        if self._rooms and (lost := before - self.alive):
            self._rooms.servers_lost(lost)

    def on_disconnect(self, error: Exception) -> None:
        self._database.note_failure(error)
        self._heard_back.set()

    async def _poll(self, postgres: "Postgres", rooms: Rooms) -> None:
        """A notification is only a hint, and can be missed."""
        while True:
            await asyncio.sleep(POLL_SECONDS)
            with suppress(Refused):
                if seqs := rooms.seqs():
                    rooms.mark_stale(await self._database.read(postgres.behind, seqs))
