"""The rooms that are in memory. One stays only while a socket or a request is using it."""

import asyncio
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress

from aiohttp import WSCloseCode

from durak.protocol.errors import Refused
from durak.protocol.http import NewRoom
from durak.server.codes import new_code
from durak.server.connection import Connection, Outbox
from durak.server.live import LiveRoom, Services
from durak.server.room.decisions import open_room
from durak.server.room.events import Entry
from durak.server.room.model import Room
from durak.server.storage import players
from durak.server.storage.database import Conflict
from durak.server.storage.rooms import append_of, rooms_of


class Hub:
    def __init__(self, services: Services, max_tables: int) -> None:
        self._services, self._database = services, services.database
        self._max_tables = max_tables
        self._errands: set[asyncio.Task[None]] = set()
        self.server = services.peers.server
        self.rooms: dict[str, LiveRoom] = {}
        self.connections: set[Connection] = set()
        self.outbox = Outbox()
        self.draining = False

    async def create(self, host: str, order: NewRoom) -> str:
        if len(self.rooms) >= self._max_tables:
            raise Refused("server_full")
        entry = Entry(self._services.clock.now(), open_room(host, order))
        while True:
            room = Room(new_code(), entry)
            try:
                await self._database.append(append_of(room, entry))
            except Conflict:
                continue  # that code is taken
            return room.code

    @contextmanager
    def use(self, code: str) -> Iterator[LiveRoom]:
        live = self.rooms.get(code) or self.rooms.setdefault(code, LiveRoom(code, self._services))
        live.users += 1
        try:
            yield live
        finally:
            live.users -= 1
            if not live.users:
                self.rooms.pop(code).stop()

    async def rename(self, player: str, name: str) -> None:
        await self._database.write(players.rename, player, name)
        await self._spread(player)

    async def delete(self, player: str) -> None:
        for code in await self._database.read(rooms_of, player):
            with self.use(code) as live:
                await live.expel(player)
        await self._database.write(players.delete, player)
        await self._spread(player)

    async def drain(self) -> None:
        """Nobody is written down as having left: whoever serves them next sees an interruption, as after a crash."""
        self.draining = True
        await asyncio.gather(*(live.drain() for live in self.rooms.values()))
        for connection in self.connections:
            connection.close(WSCloseCode.SERVICE_RESTART)

    def seqs(self) -> dict[str, int]:
        return {code: live.seq for code, live in self.rooms.items() if live.seq}

    def nudge(self, codes: Iterable[str]) -> None:
        for code in codes:
            if live := self.rooms.get(code):
                live.nudge()

    def servers_lost(self, servers: set[str]) -> None:
        for live in self.rooms.values():
            live.servers_lost(servers)

    def player_changed(self, player: str) -> None:
        errand = asyncio.create_task(self._look_up(player))
        self._errands.add(errand)
        errand.add_done_callback(self._errands.discard)

    async def _spread(self, player: str) -> None:
        await self._services.peers.announce_player(player)
        await self._look_up(player)

    async def _look_up(self, player: str) -> None:
        """Shows a new name at the tables here, or closes the sockets of a deleted profile."""
        with suppress(Refused):
            name = await self._database.read(players.name_of, player)
            for connection in [found for found in self.connections if found.player.id == player]:
                if name is None:
                    connection.dismiss(Refused("bad_token"))
                else:
                    connection.player = players.Player(player, name)
            for live in [found for found in self.rooms.values() if found.audience.knows(player)]:
                live.audience.learn_names({player: name or ""})
                await live.refresh()
