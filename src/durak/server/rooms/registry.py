"""The rooms that are in memory. One stays only while a socket or a request is using it."""

import asyncio
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from aiohttp import WSCloseCode, web

from durak.protocol.errors import Refused
from durak.protocol.http import NewRoom
from durak.server.db.database import Conflict
from durak.server.db.log import ROOM_TOPIC
from durak.server.rooms.codes import new_code
from durak.server.rooms.listing import rooms_of
from durak.server.rooms.live.client import Client, identify
from durak.server.rooms.live.room import LiveRoom
from durak.server.rooms.store import append_of, names_of
from durak.server.web.context import AppContext
from durak.server.web.limits import MAX_OWN_SOCKETS
from durak.table.events import Entry
from durak.table.hosting import open_room
from durak.table.room import Room
from durak.table.table_views import Person

POLL_SECONDS = 3.0


class RoomRegistry:
    def __init__(self, context: AppContext) -> None:
        self._context, self._database = context, context.database
        self._sockets: Counter[str] = Counter()  # by player
        self.rooms: dict[str, LiveRoom] = {}
        self.connections: set[Client] = set()

    async def create(self, host: str, order: NewRoom) -> str:
        if len(self.rooms) >= self._context.config.max_tables:
            raise Refused("server_full")
        entry = Entry(self._context.clock.now(), open_room(host, order))
        while True:
            room = Room.opened(new_code(), entry)
            try:
                await self._database.append(
                    append_of(room, entry, self._context.events, self._context.config.away_seconds)
                )
            except Conflict:
                continue  # that code is taken
            return room.code

    @contextmanager
    def use(self, code: str) -> Iterator[LiveRoom]:
        live = self.rooms.get(code) or self.rooms.setdefault(code, LiveRoom(code, self._context))
        live.users += 1
        unsubscribe = self._context.topics.subscribe(ROOM_TOPIC + code, lambda _: live.mark_stale())
        try:
            yield live
        finally:
            unsubscribe()
            live.users -= 1
            if not live.users:
                self.rooms.pop(code).stop()

    async def expel(self, player: str) -> None:
        for code in await self._database.read(rooms_of, player):
            await self.leave(code, player)

    async def leave(self, code: str, player: str) -> None:
        """As if they had pressed Leave. It does nothing if they have no seat there."""
        with self.use(code) as live:
            await live.expel(player)

    @contextmanager
    def counting_socket(self, player: str) -> Iterator[None]:
        if self._context.limiter.enabled and self._sockets[player] >= MAX_OWN_SOCKETS:
            raise Refused("too_many_sockets")
        self._sockets[player] += 1
        try:
            yield
        finally:
            self._sockets[player] -= 1
            if not self._sockets[player]:
                del self._sockets[player]

    async def drain(self) -> None:
        """Nobody is written down as having left: whoever serves them next sees an interruption, as after a crash."""
        self._context.draining = True
        await asyncio.gather(*(live.drain() for live in self.rooms.values()))
        for connection in self.connections:
            connection.close(WSCloseCode.SERVICE_RESTART)

    async def poll_logs(self) -> None:
        """Makes up for notifications from other servers that were lost."""
        while self._context.peers.shared:
            await asyncio.sleep(POLL_SECONDS)
            with suppress(Refused):
                seqs = {code: live.seq for code, live in self.rooms.items() if live.seq}
                for code in await self._database.read(self._database.backend.logs_past, seqs):
                    if live := self.rooms.get(code):
                        live.mark_stale()

    def servers_lost(self, servers: set[str]) -> None:
        for live in self.rooms.values():
            live.servers_lost(servers)

    async def refresh_player(self, player: str) -> None:
        """Shows a new name or face at the tables, heeds a new block, and closes sockets whose session has ended."""
        with suppress(Refused):
            person = await self._database.read(names_of, [player])
            for client in [found for found in self.connections if found.player.id == player]:
                try:
                    client.player, client.blocks = await self._database.read(identify, client.token)
                except Refused as refusal:
                    if refusal.code in ("bad_token", "banned", "bots_off"):
                        client.dismiss(refusal)
            for live in [found for found in self.rooms.values() if found.audience.knows(player)]:
                live.audience.learn_names({player: person.get(player, Person())})
                await live.refresh()


ROOMS = web.AppKey("rooms", RoomRegistry)
