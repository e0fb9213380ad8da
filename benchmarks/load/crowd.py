"""Many tables, and the pace at which they play."""

import asyncio
import gc
import random
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from typing import TypeVar

from aiohttp import ClientSession, TCPConnector

from benchmarks.load.servers import Server
from benchmarks.load.tables import DurakTable, Table

T = TypeVar("T")
AT_ONCE = 200
PATIENCE = 300  # seconds that anything may overrun before the run fails
MOVES_IN_A_GAME = 72  # on average


async def for_each(items: Iterable[T], work: Callable[[T], Awaitable[object]]) -> None:
    async def worker() -> None:
        for item in waiting:
            await work(item)

    waiting = iter(items)
    async with asyncio.timeout(PATIENCE):
        await asyncio.gather(*(worker() for _ in range(AT_ONCE)))


class Crowd:
    def __init__(self, tables: list[Table]) -> None:
        self.tables = tables
        self.games = self.reconnects = 0

    async def spread_out(self) -> None:
        """Plays each game some way in, so that they end at an even rate, as on a real site."""

        async def play_in(table: Table) -> None:
            for _ in range(random.randrange(MOVES_IN_A_GAME)):
                await self._move(table)

        await for_each(self.tables, play_in)

    async def finish_games(self) -> None:
        async def finish(table: DurakTable) -> None:
            while not table.finished:
                await table.move()

        await for_each(self.tables, finish)

    async def play(self, seconds: float, moves_a_second: float, reconnects_a_second: float = 0) -> list[float]:
        """Returns each move's wait. Moves fall due at random times, however slow the server is, and count from then."""
        ready, waits, rate = list(self.tables), [], moves_a_second + reconnects_a_second
        turns = asyncio.Semaphore(len(ready))

        async def act(due: float) -> None:
            await turns.acquire()
            pick = random.randrange(len(ready))
            ready[pick], ready[-1] = ready[-1], ready[pick]
            table = ready.pop()
            if random.random() * rate < reconnects_a_second:
                await table.reconnect()
                self.reconnects += 1
            else:
                waits.append(await self._move(table) - due)
            ready.append(table)
            turns.release()

        gc.collect()
        gc.disable()  # this process's pauses would be counted against the server
        async with asyncio.timeout(seconds + PATIENCE), asyncio.TaskGroup() as group:
            due = began = time.perf_counter()
            while (due := due + random.expovariate(rate)) < began + seconds:
                while (early := due - time.perf_counter()) > 0:  # noqa: ASYNC110 (timers can ring early)
                    await asyncio.sleep(max(0.001, early))
                group.create_task(act(due))
        gc.enable()
        return waits

    async def _move(self, table: Table) -> float:
        acknowledged = await table.move()
        if isinstance(table, DurakTable) and table.finished:
            self.games += 1
            await table.deal_again()
        return acknowledged


@asynccontextmanager
async def seated(
    kind: type[Table], tables: int, servers: Sequence[Server], split: bool = False
) -> AsyncIterator[Crowd]:
    """Tables are dealt round the servers. With `split`, the two players of each are on different ones."""
    async with AsyncExitStack() as stack:
        sessions = [ClientSession(server.url, connector=TCPConnector(limit=0)) for server in servers]
        for session in sessions:
            await stack.enter_async_context(session)
        crowd = Crowd([kind([sessions[(n + seat * split) % len(sessions)] for seat in (0, 1)]) for n in range(tables)])
        await for_each(crowd.tables, kind.open)
        yield crowd
        await for_each(crowd.tables, kind.close)
