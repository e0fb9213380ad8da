"""Publish and subscribe, among all the servers of a site.

On PostgreSQL the `subscriptions` table says which servers follow a topic, and only those are notified. A message is a
hint to read the database again. It can be lost, so whoever depends on one also polls.
"""

import asyncio
from collections.abc import AsyncIterator, Callable, Collection
from contextlib import asynccontextmanager, suppress

from sqlalchemy import Connection, select
from sqlalchemy.dialects.postgresql import insert

from durak.protocol.errors import Refused
from durak.server.cluster.peers import Peers
from durak.server.db.database import Database
from durak.server.db.schema.cluster import subscriptions
from durak.server.tasks import running

Callback = Callable[[str], None]

PLAYERS = "players"  # the message is the id of a player who has changed
REPAIR_SECONDS = 5.0


class Topics:
    def __init__(self, database: Database, peers: Peers) -> None:
        self._database, self._peers = database, peers
        self._callbacks: dict[str, list[Callback]] = {}
        self._changed: set[str] = set()  # topics whose rows are still to be added or deleted
        self._must_store = asyncio.Event()

    def subscribe(self, topic: str, callback: Callback) -> Callable[[], None]:
        """Returns the function that unsubscribes.

        Other servers learn of it a moment later. The callback then gets an empty message, for whatever it missed.
        """
        if topic not in self._callbacks:
            self._note_change(topic)
        self._callbacks.setdefault(topic, []).append(callback)

        def unsubscribe() -> None:
            self._callbacks[topic].remove(callback)
            if not self._callbacks[topic]:
                del self._callbacks[topic]
                self._note_change(topic)

        return unsubscribe

    def publish(self, topic: str, message: str = "", *, here: bool = True) -> None:
        """For after a commit. A topic has no spaces, and a message is one short line. `here` includes this server."""
        if here:
            self._deliver(topic, message)
        if self._peers.shared:
            self._database.write_soon(self._database.backend.notify, topic, message)

    @asynccontextmanager
    async def connected(self) -> AsyncIterator[None]:
        """For the length of the block, this server is one of the site's."""
        if not self._peers.shared:
            yield
            return
        async with self._peers.joined(self._on_notify):
            self._forget_dead_servers()
            self._peers.on_lost.append(lambda _: self._forget_dead_servers())
            async with running(self._store_changes(), self._repair()):
                yield

    def _on_notify(self, payload: str) -> None:
        for line in payload.splitlines():
            topic, _, message = line.partition(" ")
            self._deliver(topic, message)

    def _deliver(self, topic: str, message: str) -> None:
        for callback in self._callbacks.get(topic, ()):
            asyncio.get_running_loop().call_soon(callback, message)

    def _note_change(self, topic: str) -> None:
        if self._peers.shared:
            self._changed.add(topic)
            self._must_store.set()

    def _forget_dead_servers(self) -> None:
        def forget(connection: Connection) -> None:
            alive = self._database.backend.living_servers(connection)
            connection.execute(subscriptions.delete().where(subscriptions.c.server.not_in(alive)))

        self._database.write_soon(forget)

    async def _store_changes(self) -> None:
        while await self._must_store.wait():
            self._must_store.clear()
            changed, self._changed = self._changed, set()
            added = {topic for topic in changed if topic in self._callbacks}
            with suppress(Refused):  # `_repair` will notice
                await self._database.write(_store, self._peers.server, added, changed - added)
                for topic in added:
                    self._deliver(topic, "")

    async def _repair(self) -> None:
        """A write can fail, and the others delete the rows of a server that was frozen."""
        while True:
            await asyncio.sleep(REPAIR_SECONDS)
            with suppress(Refused):
                stored = await self._database.read(_topics_of, self._peers.server)
                for topic in stored ^ self._callbacks.keys():
                    self._note_change(topic)


def _store(connection: Connection, server: str, added: Collection[str], removed: Collection[str]) -> None:
    if added:
        rows = [{"topic": topic, "server": server} for topic in added]
        connection.execute(insert(subscriptions).on_conflict_do_nothing(), rows)
    if removed:
        connection.execute(
            subscriptions.delete().where(subscriptions.c.server == server, subscriptions.c.topic.in_(removed))
        )


def _topics_of(connection: Connection, server: str) -> set[str]:
    return set(connection.scalars(select(subscriptions.c.topic).where(subscriptions.c.server == server)))
