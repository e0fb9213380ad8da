"""Sends a tournament's changes to the sockets that follow it on this server."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from aiohttp import web
from msgspec import Raw, json

from durak.protocol.errors import Refused
from durak.protocol.tournaments import TableCall
from durak.server import players
from durak.server.tasks import wait_at_most
from durak.server.tournaments import attendance, views
from durak.server.tournaments.director import topic_of
from durak.server.web.connection import Connection
from durak.server.web.context import AppContext

REREAD_SECONDS = 5.0  # for who has come to the lobby, and in case a notification was lost
QUIET_SECONDS = 0.2  # after each reading, so that a burst of changes is read once
# A whole hall may share one line, and 256 pages of 256 entrants are 15 MB. Calls to a table never wait for this.
PAGE_BYTES_A_SECOND = 4_000_000


class Follower(Connection):
    player: players.Player | None = None
    calls_only = False
    room: str | None = None  # the one table that it asked about
    last_call: TableCall | None = None
    last_seen: views.Snapshot | None = None


class Feed:
    def __init__(self, code: str, context: AppContext) -> None:
        self.followers: set[Follower] = set()
        self.snapshot: views.Snapshot | None = None
        self._code, self._context = code, context
        self._stale = asyncio.Event()
        self._pages_wait_until = 0.0
        self._unsubscribe = context.topics.subscribe(topic_of(code), lambda _: self.mark_stale())
        self._task = asyncio.create_task(self._run())

    def mark_stale(self) -> None:
        self._stale.set()

    def add(self, follower: Follower) -> None:
        self.followers.add(follower)
        self.mark_stale()  # they may be an entrant who has just come
        # A table waits for a reading that is newer than itself, or it would be told that its game does not count.
        if self.snapshot and not follower.room:
            self._send(self.snapshot, [follower], pages=True)

    def stop(self) -> None:
        self._unsubscribe()
        self._task.cancel()

    async def _run(self) -> None:
        while True:
            self._stale.clear()
            with suppress(Refused):
                await self._read()
            await asyncio.sleep(QUIET_SECONDS)
            held_back = self._pages_wait_until - time.monotonic()
            behind = any(each.last_seen is not self.snapshot and not each.calls_only for each in self.followers)
            await wait_at_most(self._stale, held_back if behind and self.snapshot else REREAD_SECONDS)

    async def _read(self) -> None:
        context, earlier = self._context, set(self.followers)
        snapshot = await context.database.read(views.snapshot, self._code, context.peers.alive, context.clock.now())
        if self.snapshot is None or snapshot.reading != self.snapshot.reading:
            self.snapshot = snapshot
        pages = time.monotonic() >= self._pages_wait_until
        followers = [each for each in self.followers if each in earlier or not each.room]
        if sent := self._send(self.snapshot, followers, pages):
            self._pages_wait_until = time.monotonic() + sent / PAGE_BYTES_A_SECOND

    def _send(self, snapshot: views.Snapshot, followers: list[Follower], pages: bool) -> int:
        """Sends whatever is news to each, and returns the size of the pages among that."""
        encoded: dict[views.Access, Raw] = {}
        sent, now = 0, self._context.clock.now()
        for follower in followers:
            if follower.calls_only:
                if (call := snapshot.call(follower.player)) != follower.last_call:
                    follower.send(call)
                    follower.last_call = call
            elif follower.last_seen is snapshot:
                pass
            elif follower.room:
                follower.send(snapshot.table_news(follower.room, follower.player, now))
                follower.last_seen = snapshot
            elif pages:
                if (access := snapshot.access(follower.player)) not in encoded:
                    encoded[access] = Raw(json.encode(snapshot.tournament(access, now)))
                follower.send(encoded[access])
                follower.last_seen = snapshot
                sent += len(encoded[access])
        return sent


class Feeds:
    """A tournament has a feed only while somebody follows it."""

    def __init__(self, context: AppContext) -> None:
        self._context = context
        self._feeds: dict[str, Feed] = {}

    @asynccontextmanager
    async def following(self, code: str, follower: Follower) -> AsyncIterator[None]:
        """For the length of the block its player is present, as any server can see."""
        database, server = self._context.database, self._context.peers.server
        if follower.player:
            await database.write(attendance.add_socket, code, follower.id, server, follower.player.id)
        feed = self._feeds.get(code) or self._feeds.setdefault(code, Feed(code, self._context))
        feed.add(follower)
        try:
            yield
        finally:
            if follower.player:
                database.write_soon(attendance.remove_socket, code, follower.id)
            feed.followers.remove(follower)
            if not feed.followers:
                self._feeds.pop(code).stop()

    async def player_changed(self, player: str) -> None:
        for feed in list(self._feeds.values()):
            if feed.snapshot and feed.snapshot.names(player):
                feed.mark_stale()
            for follower in [each for each in feed.followers if each.player and each.player.id == player]:
                await players.close_if_revoked(self._context, follower)
                with suppress(Refused):  # their role may have changed
                    follower.player = await self._context.database.read(players.by_token, follower.token)
                    follower.last_seen = None
                    feed.mark_stale()


FEEDS = web.AppKey("tournament_feeds", Feeds)
