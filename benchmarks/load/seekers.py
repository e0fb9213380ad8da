"""People on the lobby's socket who seek a game."""

import asyncio
import json
import random
import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from ipaddress import IPv4Address
from itertools import count
from pathlib import Path
from statistics import median

from aiohttp import ClientSession, ClientWebSocketResponse, TCPConnector

from benchmarks.load import servers
from benchmarks.load.crowd import PATIENCE, for_each
from benchmarks.load.measures import ROUNDS

_numbers = count(1)


class Person:
    def __init__(self, http: ClientSession) -> None:
        self._http = http
        self._address = {"X-Forwarded-For": str(IPv4Address("10.0.0.0") + next(_numbers))}
        self._called: asyncio.Future[str] | None = None
        self._last_table = None

    async def enter(self) -> None:
        self._token = (await (await self._http.post("/api/players", headers=self._address)).json())["token"]
        self._lobby = await self._join("/api/lobby/socket")
        await self._lobby.receive()
        self._reader = asyncio.create_task(self._read())

    async def leave(self) -> None:
        await self._lobby.close()
        await self._reader

    async def seek(self) -> str:
        self._called = asyncio.get_running_loop().create_future()
        await self._lobby.send_json({"type": "seek", "id": str(next(_numbers)), "preset": "transfer", "seats": 2})
        self._last_table = await self._called
        return self._last_table

    async def play(self, code: str) -> None:
        """The first seat resigns as soon as the cards are dealt."""
        async with await self._join(f"/api/rooms/{code}/socket") as table:
            resigned = False
            async for frame in table:
                state = json.loads(frame.data)
                assert state["type"] == "state", state
                if state["room"]["status"] == "finished":
                    return
                if state["game"] and state["room"]["seat"] == 0 and not resigned:
                    resigned = True
                    await table.send_json({"type": "resign", "id": "resign"})
            raise ConnectionError("The server closed a table's socket")

    async def _join(self, path: str) -> ClientWebSocketResponse:
        socket = await self._http.ws_connect(path, headers=self._address)
        await socket.send_json({"type": "join", "token": self._token})
        return socket

    async def _read(self) -> None:
        async for frame in self._lobby:
            if self._called and not self._called.done():
                state = json.loads(frame.data)
                if state["type"] != "lobby":
                    self._called.set_exception(RuntimeError(state))
                elif state["room"] not in (None, self._last_table):
                    self._called.set_result(state["room"])


class Lobby:
    def __init__(self, server: servers.Server, people: list[Person]) -> None:
        self._server, self._idle = server, people
        self.waits: list[float] = []  # from the later seek of two until both had their table

    async def seek(self, seconds: float, seeks_a_second: float, playing: bool) -> float:
        """Seeks fall due at random times. Returns the share of a core that the whole server used."""
        sought_at: dict[str, list[float]] = {}

        async def seek() -> None:
            person, sought = self._idle.pop(random.randrange(len(self._idle))), time.perf_counter()
            code = await person.seek()
            sought_at.setdefault(code, []).append(sought)
            if len(sought_at[code]) == 2:
                self.waits.append(time.perf_counter() - max(sought_at.pop(code)))
            if playing:
                await person.play(code)
                self._idle.append(person)

        seeks = 2 * int(seconds * seeks_a_second / 2)
        used, began = self._server.cpu(), time.perf_counter()
        async with asyncio.timeout(seconds + PATIENCE), asyncio.TaskGroup() as group:
            for due in sorted(random.uniform(0, seconds) for _ in range(seeks)):
                await asyncio.sleep(began + due - time.perf_counter())
                group.create_task(seek())
        # Over the time that the seeks were spread across, so that waiting for the last table does not flatter it.
        return (self._server.cpu() - used) / seconds


@asynccontextmanager
async def opened(database: Path, people: int) -> AsyncIterator[Lobby]:
    async with (
        servers.durak(database) as server,
        ClientSession(server.url, connector=TCPConnector(limit=0), raise_for_status=True) as http,
    ):
        everyone = [Person(http) for _ in range(people)]
        await for_each(everyone, Person.enter)
        yield Lobby(server, list(everyone))
        await for_each(everyone, Person.leave)


async def show_costs(folder: Path, sockets: int, seeks_a_second: float, seconds: float) -> None:
    # Those who don't go to their table can't seek again, so the smaller crowd lasts only so long.
    seconds = min(seconds, 0.9 * (sockets // 10) / seeks_a_second)
    async with AsyncExitStack() as stack:
        lobbies = {n: await stack.enter_async_context(opened(folder / f"{n}.db", n)) for n in (sockets // 10, sockets)}
        for playing, what in (True, "and each table is joined, dealt and resigned"), (False, "and their tables opened"):
            shares = dict.fromkeys(lobbies, 0.0)
            for _ in range(ROUNDS):
                for number, lobby in lobbies.items():
                    shares[number] += await lobby.seek(seconds / ROUNDS, seeks_a_second, playing) / ROUNDS
            print(f"{seeks_a_second:g} seeks a second, {what}")
            for number, lobby in lobbies.items():
                usual, longest = 1000 * median(lobby.waits), 1000 * max(lobby.waits)
                waits = f"{len(lobby.waits):,} tables, 50% within {usual:.0f} ms, all within {longest:.0f}"
                print(f"  {number:,} sockets: {shares[number]:.1%} of a core; {waits}", flush=True)
                lobby.waits.clear()
