"""How long a player waits for `GET /api/me` during each kind of export, against the wait on an idle server.

    python -m benchmarks.exports [--games 1000] [--exports 2]

One game is played, and copied in the database until there are that many. Each kind of export runs that many times
at once: a player's own, the monthly download, and `durak games export`.
"""

import argparse
import asyncio
import sqlite3
import statistics
import sys
import time
from contextlib import closing
from functools import partial
from pathlib import Path
from subprocess import DEVNULL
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
    database = server.settings["database"]
    async with Visitor(server.url) as site:
        await play_on(sockets := await site.table(2, private=False))
        multiply(database, games)
        with closing(sqlite3.connect(database)) as connection, connection:
            connection.execute("INSERT INTO site_settings VALUES ('downloads', 'true')")
        month, bystander = (await site.get("/api/downloads"))["months"][0]["month"], await site.guest()

        async def fetch(path: str, number: int) -> None:
            token = sockets[number % 2].guest.token
            async with site.http.get(path, headers={"Authorization": f"Bearer {token}"}) as answer:
                answer.raise_for_status()
                await answer.read()

        async def command(number: int) -> None:
            arguments = "games", "export", server.folder / f"{number}.jsonl.gz", "--database", database
            process = await asyncio.create_subprocess_exec(sys.executable, "-m", "durak", *arguments, stdout=DEVNULL)
            assert await process.wait() == 0

        kinds = {
            "idle": lambda _: asyncio.sleep(IDLE_SECONDS),
            "players' own exports": partial(fetch, "/api/me/export"),
            "monthly downloads": partial(fetch, f"/api/downloads/{month}.jsonl.gz"),
            "durak games export": command,
        }
        print(f"{exports} at once, of {games:,} games each")
        idle = None
        for name, export in kinds.items():
            began = time.perf_counter()
            waits = await waits_during(asyncio.gather(*map(export, range(exports))), site, bystander)
            median, took = statistics.median(waits), time.perf_counter() - began
            idle = idle or median
            usual = f"median {median:5.1f} ms ({median / idle:.1f} × idle)"
            print(f"{name:<21} {took:5.1f} s, {usual}, longest {max(waits):.0f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--exports", type=int, default=2)
    options = parser.parse_args()
    with TemporaryDirectory() as folder, ServerProcess(folder, pace=0, rate_limits="off") as server:
        asyncio.run(measure(server, options.games, options.exports))


if __name__ == "__main__":
    main()
