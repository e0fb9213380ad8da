"""The servers of this site, as far as the database shows them. On SQLite there is only this one."""

import asyncio
import hashlib
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING, cast

from durak.server.db.database import Database
from durak.server.tasks import running

if TYPE_CHECKING:
    from durak.server.db.postgres import Postgres

RECONNECT_SECONDS = 0.5


class Peers:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.shared = database.backend.shared
        self.server = database.backend.server
        self.alive = {self.server}
        self.on_lost: list[Callable[[set[str]], None]] = []
        """Each is called with the servers that have just stopped, crashed or frozen."""

    def holds_lease(self, name: str) -> bool:
        """Whether this server is the one to do the work of that name. When it dies, another takes over.

        Every server ranks the living ones by the same hash, so they agree without asking each other. But they learn of
        a change up to a heartbeat apart, so work that must not happen twice also takes `db.locks.lock`.
        """
        return self.server == max(self.alive, key=lambda server: hashlib.sha256(f"{server} {name}".encode()).digest())

    async def dead_among(self, servers: set[str]) -> set[str]:
        if self.shared and servers - self.alive:  # one may have started since the last heartbeat
            self._update(await self._database.read(self._database.backend.living_servers))
        return servers - self.alive

    @asynccontextmanager
    async def joined(self, on_notify: Callable[[str], None]) -> AsyncIterator[None]:
        """On PostgreSQL: during the block, the others count this server as alive, and it gets their notifications."""
        async with running(self._listen(on_notify, answered := asyncio.Event())):
            await answered.wait()  # until our first heartbeat, the others would show our players as away
            yield

    async def _listen(self, on_notify: Callable[[str], None], answered: asyncio.Event) -> None:
        from durak.server.cluster.listener import Listener  # it needs psycopg, which is an extra

        listener, loop = Listener(cast("Postgres", self._database.backend)), asyncio.get_running_loop()
        with ThreadPoolExecutor(1, thread_name_prefix="durak-listen") as thread:
            try:
                while True:
                    news = await loop.run_in_executor(thread, listener.wait)
                    answered.set()
                    for payload in news.notifications:
                        on_notify(payload)
                    if news.alive is not None:
                        self._update(news.alive)
                    if news.failure:
                        self._database.note_failure(news.failure)
                        await asyncio.sleep(RECONNECT_SECONDS)
            finally:
                await loop.run_in_executor(thread, listener.close)

    def _update(self, alive: set[str]) -> None:
        before, self.alive = self.alive, alive | {self.server}
        if lost := before - self.alive:
            for callback in self.on_lost:
                asyncio.get_running_loop().call_soon(callback, lost)
