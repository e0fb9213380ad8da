"""What one arrival costs a server, in a circle of people who are all friends and all online. It needs Linux.

    python -m benchmarks.friends [--sizes 20 200] [--arrivals 5]

Each socket follows its people as a browser does. An arrival lasts until everybody has been told of it and has the new
count. The CPU time is the whole server's, and the bytes are those of all its messages meanwhile.
"""

import argparse
import asyncio
import sqlite3
import time
from contextlib import closing
from itertools import permutations
from statistics import median
from tempfile import TemporaryDirectory

from tests.server.lobby.helpers import LobbySocket, enter
from tests.server.visiting import Guest, Visitor
from tests.serving import ServerProcess


async def arrive(site: Visitor, guest: Guest) -> LobbySocket:
    socket: LobbySocket = await enter(site, guest)
    await socket.do("follow", people=True, changes=True)
    return socket


async def all_have_heard(sockets: list[LobbySocket], player: str, online: bool) -> None:
    def has_heard(socket: LobbySocket) -> bool:
        changes = (message["people"] for message in reversed(socket.messages) if message["type"] == "people_changed")
        shown = next((person["online"] for people in changes for person in people if person["id"] == player), False)
        return bool(shown == online and socket.state["online"] == len(sockets) + online)

    for socket in sockets:
        await socket.until(lambda socket=socket: has_heard(socket))


async def measure(server: ServerProcess, size: int, arrivals: int) -> tuple[float, float]:
    """The medians of milliseconds and of kilobytes."""
    cpu_clock = ~server.process.pid << 3 | 2  # what C's clock_getcpuclockid gives on Linux
    async with Visitor(server.url) as site:
        newcomer, *others = circle = [await site.guest() for _ in range(size)]
        with closing(sqlite3.connect(server.settings["database"])) as connection, connection:
            pairs = permutations([guest.id for guest in circle], 2)
            connection.executemany("INSERT INTO friends (player, other, created_at) VALUES (?, ?, 0)", pairs)
        sockets = await asyncio.gather(*(enter(site, guest) for guest in others))
        await asyncio.gather(*(socket.do("follow", people=True, changes=True) for socket in sockets))
        times, sizes = [], []
        for _ in range(arrivals):
            await all_have_heard(sockets, newcomer.id, online=False)
            for socket in sockets:
                socket.texts.clear()
            began = time.clock_gettime(cpu_clock)
            arrived = await arrive(site, newcomer)
            await all_have_heard(sockets, newcomer.id, online=True)
            times.append(1000 * (time.clock_gettime(cpu_clock) - began))
            sizes.append(sum(len(text.encode()) for socket in (arrived, *sockets) for text in socket.texts) / 1000)
            await arrived.close()
    return median(times), median(sizes)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--sizes", type=int, nargs="+", default=[20, 200])
    parser.add_argument("--arrivals", type=int, default=5)
    options = parser.parse_args()
    costs = []
    for size in options.sizes:
        with TemporaryDirectory() as folder, ServerProcess(folder, rate_limits="off") as server:
            costs.append(cost := asyncio.run(measure(server, size, options.arrivals)))
        print(f"Among {size:3} friends: {cost[0]:6.1f} ms of CPU, {cost[1]:6.1f} KB")
    cpu, sent = (last / first for first, last in zip(costs[0], costs[-1], strict=True))
    people = options.sizes[-1] / options.sizes[0]
    print(f"{people:.0f} times the people cost {cpu:.1f} times the CPU, and {sent:.1f} times the bytes")


if __name__ == "__main__":
    main()
