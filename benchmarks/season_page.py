"""Does a season's page open in a time that grows with its rows, and no faster?

A row is one player's result in one evening. They are written straight into the database, and a real server is asked for
the page. In one kind of season the same people come every week, and in the other nobody comes twice, which makes the
longest table. The last column is the time for a row, against that in the smallest season of its kind.

    uv run --group dev python -m benchmarks.season_page [--postgres]
"""

import argparse
import asyncio
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path
from random import Random

from sqlalchemy import Connection

from durak.server.app import serving
from durak.server.config import Config
from durak.server.db.schema.players import players
from durak.server.db.schema.seasons import seasons
from durak.server.db.schema.tournaments import entrants, tournaments
from durak.server.tournaments import POINT, free_code
from durak.server.web.context import CONTEXT
from tests.databases import Cluster
from tests.server.visiting import Visitor

FINISHED = {"name": "Friday", "private": False, "break_seconds": 30, "rounds": 4, "round": 4, "phase": "finished"}
SETTINGS = '{"preset": "classic", "seats": 4, "private": false}'
PLAYED = {"status": "entered", "seated": True, "no_shows": 0, "durak": False}


def add_season(connection: Connection) -> str:
    connection.execute(seasons.insert(), {"code": (code := free_code(connection)), "name": "Year", "created_at": 0})
    return code


def add_evening(connection: Connection, season: str, week: int, field: list[str], newcomers: bool) -> None:
    if newcomers:
        connection.execute(players.insert(), [{"id": player, "name": player, "created_at": 0} for player in field])
    code, chance = free_code(connection), Random(week)
    times = {"phase_at": week, "created_at": week}
    connection.execute(tournaments.insert(), FINISHED | times | {"code": code, "season": season, "settings": SETTINGS})
    points = sorted((chance.randrange(13) * POINT // 3 for _ in field), reverse=True)
    rows = [
        PLAYED | {"tournament": code, "number": place, "player": player, "place": place, "points": points[place - 1]}
        for place, player in enumerate(chance.sample(field, len(field)), 1)
    ]
    connection.execute(entrants.insert(), rows)


async def time_page(server: Visitor, season: str, times: int) -> tuple[float, int]:
    """The best of several, since whatever else the machine does can only slow one down."""
    took = []
    for _ in range(times + 1):
        began = time.perf_counter()
        async with server.http.get(f"/api/seasons/{season}", raise_for_status=True) as response:
            size = len(await response.read())
        took.append(time.perf_counter() - began)
    return min(took), size


async def measure(database: str, arguments: argparse.Namespace) -> None:
    async with serving(Config(port=0, database=database, rate_limits=False, warm_up=False)) as app:
        context, sizes = app[CONTEXT], sorted({max(1, arguments.evenings // share) for share in (10, 2, 1)})
        async with Visitor(f"http://127.0.0.1:{context.config.port}") as server:
            print("who comes  evenings    rows      ms      KB  time for a row")
            for kind in ("regulars", "strangers"):
                season, first = await context.database.write(add_season), None
                for week in range(1, arguments.evenings + 1):
                    crowd = week if kind == "strangers" else 0
                    field = [f"{crowd:08x}{number:08x}" for number in range(arguments.entrants)]
                    await context.database.write(add_evening, season, week, field, crowd > 0 or week == 1)
                    if week in sizes:
                        (took, size), rows = await time_page(server, season, arguments.times), week * len(field)
                        first = first or took / rows
                        print(
                            f"{kind:9}{week:10}{rows:8}{1000 * took:8.1f}{size / 1000:8.0f}{took / rows / first:16.2f}"
                        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--evenings", type=int, default=50)
    parser.add_argument("--entrants", type=int, default=250)
    parser.add_argument("--times", type=int, default=7)
    parser.add_argument("--postgres", action="store_true")
    arguments = parser.parse_args()
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        database = stack.enter_context(Cluster()).url if arguments.postgres else str(folder / "durak.db")
        asyncio.run(measure(database, arguments))


if __name__ == "__main__":
    main()
