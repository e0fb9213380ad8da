"""The CPU time and peak memory of `durak games export` and `records.load_all`, as the number of games grows.

    python -m benchmarks.games_export [10000 100000]

Twenty games of `classic` between two `greedy` are played on a server, and copied in its SQLite database. Each figure is
that of a whole process, with its start. It needs Linux or macOS.
"""

import argparse
import asyncio
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.exports import multiply
from durak import bots
from durak.client import Client
from tests.serving import ServerProcess

PLAYED = 20
# Linux counts the memory of whoever forked a process into its peak, so a small one stands between.
MEASURE = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(used.ru_utime + used.ru_stime, used.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))
"""
COUNT = (
    "import sys; from durak import records; assert sum(1 for _ in records.load_all(sys.argv[1])) == int(sys.argv[2])"
)


async def play(url: str) -> None:
    async with Client(url) as client:
        code = await client.create_room(private=False, bots=["greedy"])
        for _ in range(PLAYED):
            await client.play(code, bots.create("greedy"))


def measured(games: int, *arguments: object) -> str:
    command = [sys.executable, "-c", MEASURE, sys.executable, *map(str, arguments)]
    seconds, megabytes = map(float, subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout.split())
    return f"{seconds:6.1f} s, {1000 * seconds / games:.2f} ms a game, {megabytes:.0f} MB"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("games", type=int, nargs="*", default=[10_000, 100_000])
    sizes = [games // PLAYED * PLAYED for games in parser.parse_args().games]
    with TemporaryDirectory() as folder:
        with ServerProcess(folder, pace=0, rate_limits="off") as server:
            asyncio.run(play(server.url))
        for games in sizes:
            database, file = Path(folder, f"{games}.db"), Path(folder, f"{games}.jsonl.gz")
            multiply(shutil.copy(server.settings["database"], database), games // PLAYED)
            export = measured(games, "-m", "durak", "games", "export", file, "--database", database)
            print(f"{games:>9,} games  export   {export}", flush=True)
            print(f"{'':>15}  load_all {measured(games, '-c', COUNT, file, games)}", flush=True)


if __name__ == "__main__":
    main()
