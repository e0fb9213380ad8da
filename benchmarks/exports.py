"""How long a player waits for `GET /api/me` while others export their profiles, against the wait on an idle server.

    python -m benchmarks.exports [--games 1000] [--exports 2]

One game is played, and copied in the database until each exporter has that many.
"""

import argparse
import asyncio
import sqlite3
import statistics
import time
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.server.visiting import Guest, Visitor, play_on
from tests.serving import ServerProcess

IDLE_SECONDS, PAUSE_SECONDS = 1.0, 0.01


def multiply(database: Path, games: int) -> None:
    with closing(sqlite3.connect(database)) as connection, connection:
        for table, key in ("games", "id"), ("game_players", "game"):
            rows = connection.execute(f"SELECT * FROM {table}")
            columns, played = [column[0] for column in rows.description], rows.fetchall()
            for row in played:
                game = row[columns.index(key)]
                copies = [
                    [value.replace(game, f"{game}{number}") if isinstance(value, str) else value for value in row]
                    for number in range(1, games)
                ]
                connection.executemany(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", copies)


async def waits_during(work: asyncio.Future[object], site: Visitor, player: Guest) -> list[float]:
    waits = []
    while not work.done():
        began = time.perf_counter()
        await site.get("/api/me", by=player)
        waits.append(1000 * (time.perf_counter() - began))
        await asyncio.sleep(PAUSE_SECONDS)
    await work
    return waits


async def measure(server: ServerProcess, games: int, exports: int) -> None:
    async with Visitor(server.url) as site:

        async def export(player: Guest) -> None:
            async with site.http.get("/api/me/export", headers={"Authorization": f"Bearer {player.token}"}) as answer:
                answer.raise_for_status()
                await answer.read()

        await play_on(sockets := await site.table(2))
        multiply(server.settings["database"], games)
        bystander = await site.guest()
        idle = await waits_during(asyncio.ensure_future(asyncio.sleep(IDLE_SECONDS)), site, bystander)
        began = time.perf_counter()
        exporting = asyncio.gather(*(export(sockets[number % 2].guest) for number in range(exports)))
        busy = await waits_during(exporting, site, bystander)
        print(f"{exports} exports of {games:,} games took {time.perf_counter() - began:.1f} s")
    for name, waits in ("idle", idle), ("during the exports", busy):
        print(f"{name:<20} median {statistics.median(waits):7.1f} ms, longest {max(waits):7.1f} ms")
    print(f"The median wait is {statistics.median(busy) / statistics.median(idle):.1f} times the idle one")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--exports", type=int, default=2)
    options = parser.parse_args()
    with TemporaryDirectory() as folder, ServerProcess(folder, pace=0, rate_limits="off") as server:
        asyncio.run(measure(server, options.games, options.exports))


if __name__ == "__main__":
    main()
