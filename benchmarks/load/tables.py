"""Two players and their sockets, for each kind of server. Whatever they did not expect raises."""

import asyncio
import random
import time
from collections.abc import Callable, Sequence
from itertools import count

from aiohttp import ClientSession, ClientWebSocketResponse
from msgspec import Struct, json

_numbers = count(1)


class Table:
    def __init__(self, servers: Sequence[ClientSession]) -> None:
        """`servers` has one for each seat."""
        self.servers, self.number = servers, next(_numbers)
        self.sockets: dict[int, ClientWebSocketResponse] = {}
        self.readers: dict[int, asyncio.Task[None]] = {}
        self.heard = [0, 0]  # by seat, the number of the latest state
        self._changed = asyncio.Event()

    async def open(self) -> None:
        raise NotImplementedError

    async def move(self) -> float:
        """Returns when both players have seen it, with the time at which it was acknowledged."""
        raise NotImplementedError

    async def close(self) -> None:
        for seat in list(self.sockets):
            await self._hang_up(seat)

    async def _hear(self, seat: int, text: str) -> None:
        self.heard[seat] += 1

    async def _connect(self, seat: int, path: str, headers: dict[str, str] | None = None) -> None:
        self.sockets[seat] = await self.servers[seat].ws_connect(path, headers=headers)
        self.readers[seat] = asyncio.create_task(self._read(seat))

    async def _hang_up(self, seat: int) -> None:
        await self.sockets.pop(seat).close()
        await self.readers.pop(seat)

    async def _read(self, seat: int) -> None:
        try:
            async for frame in self.sockets[seat]:
                await self._hear(seat, frame.data)
                self._changed.set()
        finally:
            self._changed.set()

    async def _until(self, condition: Callable[[], object]) -> None:
        while not condition():
            for reader in self.readers.values():
                if reader.done():
                    raise reader.exception() or ConnectionError("The server closed a socket")
            self._changed.clear()
            await self._changed.wait()

    async def _exchange(self, seat: int, text: str) -> float:
        """For a server that sends each player one state for each message."""
        wanted = self.heard[seat] + 1
        await self.sockets[seat].send_str(text)
        await self._until(lambda: self.heard[seat] == wanted)
        acknowledged = time.perf_counter()
        await self._until(lambda: self.heard[1 - seat] == wanted)
        return acknowledged


class RelayTable(Table):
    async def open(self) -> None:
        for seat in (0, 1):
            await self._connect(seat, f"/{self.number}")

    async def move(self) -> float:
        return await self._exchange(self.heard[0] % 2, "m" * 100)


class BoardgameTable(Table):
    """Speaks Socket.IO as boardgame.io's own client does."""

    async def open(self) -> None:
        self.synced = 0
        for seat in (0, 1):
            await self._connect(seat, "/socket.io/?EIO=4&transport=websocket")
            await self._until(lambda seat=seat: self.synced > seat)

    async def move(self) -> float:
        seat = self.heard[0] % 2
        action = {"type": "MAKE_MOVE", "payload": {"type": "play", "args": [], "playerID": str(seat)}}
        return await self._exchange(seat, self._event("update", action, self.heard[0], str(self.number), str(seat)))

    async def _hear(self, seat: int, text: str) -> None:
        if text.startswith('42/trivial,["update"'):
            self.heard[seat] += 1
        elif text.startswith('42/trivial,["sync"'):
            self.synced += 1
        elif text.startswith("40"):
            await self.sockets[seat].send_str(self._event("sync", str(self.number), str(seat), None, 2))
        elif text[0] in "02":  # a greeting or a ping
            await self.sockets[seat].send_str("3" if text == "2" else "40/trivial,")

    def _event(self, *parts: object) -> str:
        return "42/trivial," + json.encode(parts).decode()


class GameSeen(Struct):
    id: str
    bout: int
    turn: int | None
    legal_moves: list[str]


class Seen(Struct):
    type: str
    seq: int = 0
    ack: str | None = None
    game: GameSeen | None = None


_decode = json.Decoder(Seen).decode


class DurakTable(Table):
    """Plays rated games of `classic` with a clock, one after another."""

    async def open(self) -> None:
        self.address = {"X-Forwarded-For": f"10.{self.number >> 16}.{self.number >> 8 & 255}.{self.number & 255}"}
        self.games: list[GameSeen | None] = [None, None]
        self.commands, self.acknowledged = 0, None
        self.players = [await self._post("/api/players", {}) for _ in (0, 1)]
        order = {"preset": "classic", "seats": 2, "private": False, "turn_seconds": 3600}
        self.code = (await self._post("/api/rooms", order, Authorization=f"Bearer {self.players[0]['token']}"))["code"]
        for seat in (0, 1):
            await self._join(seat)
        await self._command(0, type="start")

    @property
    def finished(self) -> bool:
        return self.games[0].turn is None

    async def move(self) -> float:
        game = self.games[self.games[0].turn]
        # The lowest card, or now and then any move at all. Wholly random play takes far more often than people do.
        move = game.legal_moves[0] if random.random() < 0.9 else random.choice(game.legal_moves)
        return await self._command(game.turn, type="move", game=game.id, bout=game.bout, move=move)

    async def deal_again(self) -> None:
        await self._command(0, type="rematch")

    async def reconnect(self) -> None:
        """One time in ten both players drop, so that the room leaves memory and is read from its log."""
        seats = (0, 1) if random.random() < 0.1 else (random.randrange(2),)
        for seat in seats:
            await self._hang_up(seat)
        for seat in seats:
            await self._join(seat)

    async def _post(self, path: str, body: object, **headers: str) -> dict[str, str]:
        async with self.servers[0].post(path, json=body, headers=self.address | headers, raise_for_status=True) as got:
            return await got.json()

    async def _join(self, seat: int) -> None:
        self.heard[seat] = 0
        await self._connect(seat, f"/api/rooms/{self.code}/socket", self.address)
        await self.sockets[seat].send_json({"type": "join", "token": self.players[seat]["token"]})
        await self._until(lambda: self.heard[seat])

    async def _command(self, seat: int, **fields: object) -> float:
        self.commands += 1
        name = f"{self.number}-{self.commands}"
        await self.sockets[seat].send_str(json.encode({"id": name, **fields}).decode())
        await self._until(lambda: self.acknowledged == name)
        acknowledged, seq = time.perf_counter(), self.heard[seat]
        await self._until(lambda: self.heard[1 - seat] >= seq)
        return acknowledged

    async def _hear(self, seat: int, text: str) -> None:
        seen = _decode(text)
        if seen.type != "state":
            raise RuntimeError(text)
        self.heard[seat], self.games[seat] = seen.seq, seen.game
        self.acknowledged = seen.ack or self.acknowledged
