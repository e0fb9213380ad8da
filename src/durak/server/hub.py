"""The rooms that are in memory. One stays only while a socket or a request is using it."""

from collections.abc import Iterator
from contextlib import contextmanager

from aiohttp import WSCloseCode

from durak.protocol.errors import Refused
from durak.protocol.http import NewRoom
from durak.server.codes import new_code
from durak.server.connection import Connection
from durak.server.live import LiveRoom, Services
from durak.server.room.decisions import open_room
from durak.server.room.events import Entry
from durak.server.room.model import Room
from durak.server.storage.database import Conflict
from durak.server.storage.players import Player
from durak.server.storage.rooms import append_of, rooms_of


class Hub:
    def __init__(self, services: Services, max_tables: int) -> None:
        self._services = services
        self._max_tables = max_tables
        self.rooms: dict[str, LiveRoom] = {}
        self.connections: set[Connection] = set()

    async def create(self, host: str, order: NewRoom) -> str:
        if len(self.rooms) >= self._max_tables:
            raise Refused("server_full")
        entry = Entry(self._services.clock.now(), open_room(host, order))
        while True:
            room = Room(new_code(), entry)
            try:
                await self._services.database.append(append_of(room, entry))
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

    async def rename(self, player: Player) -> None:
        for connection in self._connections_of(player.id):
            connection.player = player
        for code in await self._services.database.read(rooms_of, player.id):
            if code in self.rooms:
                with self.use(code) as live:
                    await live.rename(player.id, player.name)

    async def expel(self, player: str) -> None:
        for connection in self._connections_of(player):
            await connection.dismiss(Refused("bad_token"))
        for code in await self._services.database.read(rooms_of, player):
            with self.use(code) as live:
                await live.expel(player)

    def stop(self) -> None:
        """Nobody is written down as having left: the next start sees an interruption, as after a crash."""
        for live in self.rooms.values():
            live.stop()
        for connection in self.connections:
            connection.close(WSCloseCode.SERVICE_RESTART)

    def _connections_of(self, player: str) -> list[Connection]:
        return [connection for connection in self.connections if connection.player.id == player]
