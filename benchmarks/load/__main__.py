"""Real games through the public protocol, on loopback. Any refusal or lost socket ends the run with an error.

uv run --group dev python -m benchmarks.load --help
"""

import argparse
import resource
import tempfile
from contextlib import AsyncExitStack
from pathlib import Path

import uvloop

from benchmarks.load import history, measures, seekers, servers
from benchmarks.load.crowd import Crowd, seated
from benchmarks.load.tables import BoardgameTable, DurakTable, RelayTable
from tests.databases import Cluster

WAVES = 10


async def move(options: argparse.Namespace, folder: Path) -> None:
    """The cost of a move beside a relay and boardgame.io, at a tenth of the tables."""
    async with AsyncExitStack() as stack:
        crowds = {}
        for name, starting, kind in [
            ("relay", servers.relay(), RelayTable),
            ("boardgame.io", servers.boardgame(), BoardgameTable),
            ("pydurak", servers.durak(folder / "durak.db"), DurakTable),
        ]:
            server = await stack.enter_async_context(starting)
            crowd = await stack.enter_async_context(seated(kind, options.tables // 10, [server]))
            await (crowd.spread_out() if kind is DurakTable else crowd.play(options.seconds / 10, options.rate))
            crowds[name] = server, crowd
        await measures.show_move_costs(crowds, options.rate, options.seconds)


async def beside(options: argparse.Namespace, folder: Path) -> None:
    """The cost of a move and its waits at all the tables, on the baseline and then on this checkout."""
    commands = {"baseline": servers.command_of(options.baseline, folder), "this checkout": servers.THIS_ONE}
    for name, command in commands.items():  # one at a time, since both crowds together would need too many open files
        starting = servers.durak(folder / f"{name}.db", command)
        async with starting as server, seated(DurakTable, options.tables, [server]) as crowd:
            await crowd.spread_out()
            await measures.show_move_costs({name: (server, crowd)}, options.rate, options.seconds)


async def full(options: argparse.Namespace, folder: Path) -> None:
    """The cost of a move at a tenth of the tables and at all. Then a long run at all, with its waits and memory."""
    async with AsyncExitStack() as stack:
        crowds = {}
        for count in (options.tables // 10, options.tables):
            server = await stack.enter_async_context(servers.durak(folder / f"{count}.db"))
            empty = server.memory()
            crowd = await stack.enter_async_context(seated(DurakTable, count, [server]))
            await crowd.spread_out()
            crowds[many := f"{count:,} tables"] = server, crowd
        await measures.show_move_costs(crowds, options.rate, options.seconds)

        games, before = crowd.games, server.cpu()
        earlier = {event: len(server.pauses(event)) for event in ("Collected garbage", "Slow commit")}
        waits = await crowd.play(options.long_run, options.rate, options.reconnects)
        print(f"{many}, for {options.long_run:g} s: {crowd.games - games:,} games, {crowd.reconnects:,} reconnects")
        print(f"  {measures.waits_in_words(waits)}")
        print(f"  {(server.cpu() - before) / options.long_run:.0%} of a core")
        for event, count in earlier.items():
            pauses = server.pauses(event)[count:]
            print(f"  {event}: {len(pauses)} times, {sum(pauses):,} ms in all, {max(pauses, default=0)} at most")
        print(f"  {(server.memory() - empty) / options.tables / 1000:.0f} KB a table", flush=True)


async def tables(options: argparse.Namespace, folder: Path) -> None:
    """The cost of the pages and of a start-up, at a tenth of the tables and at all."""
    databases = {
        f"{count:,} tables": (folder / f"{count}.db", count) for count in (options.tables // 10, options.tables)
    }
    async with AsyncExitStack() as stack:
        sites = {}
        for name, (database, count) in databases.items():
            server = await stack.enter_async_context(servers.durak(database))
            crowd = await stack.enter_async_context(seated(DurakTable, count, [server]))
            await Crowd(crowd.tables[: measures.OPEN_TABLES]).finish_games()  # so that the rankings are full
            sites[name] = server, [table.players[0]["id"] for table in crowd.tables[: measures.OPEN_TABLES]]
        await measures.show_page_costs(sites, options.requests)
    await measures.show_start_costs({name: database for name, (database, _) in databases.items()}, options.starts)


async def games(options: argparse.Namespace, folder: Path) -> None:
    """The cost of a move, the pages and a start-up, with a tenth of the stored games and with all."""
    databases = {}
    for count in (options.games // 10, options.games):
        databases[f"{count:,} stored games"] = await history.with_stored_games(options.keep or folder, count)
    await measures.show_start_costs(databases, options.starts)
    async with AsyncExitStack() as stack:
        crowds, sites = {}, {}
        for name, database in databases.items():
            server = await stack.enter_async_context(servers.durak(database))
            crowd = await stack.enter_async_context(seated(DurakTable, options.tables // 10, [server]))
            await crowd.spread_out()
            crowds[name], sites[name] = (server, crowd), (server, history.some_players(database, 1000))
        await measures.show_move_costs(crowds, options.rate, options.seconds)
        await measures.show_page_costs(sites, options.requests)


async def waves(options: argparse.Namespace, folder: Path) -> None:
    """Memory after each wave of new players, who play one game at a tenth of the tables and go."""
    async with servers.durak(folder / "durak.db") as server:
        for wave in range(1, WAVES + 1):
            async with seated(DurakTable, options.tables // 10, [server]) as crowd:
                await crowd.finish_games()
            print(f"wave {wave:2}: {server.memory() / 1e6:.1f} MB", flush=True)


async def postgres(options: argparse.Namespace, _: Path) -> None:
    """The cost of a move on PostgreSQL, at a tenth of the tables."""
    layouts = [
        ("one server", 1, False),
        ("two servers, whole tables", 2, False),
        ("two servers, split tables", 2, True),
    ]
    with Cluster(fsync=True) as cluster:
        for name, count, split in layouts:
            async with AsyncExitStack() as stack:
                database = cluster.emptied()
                site = [await stack.enter_async_context(servers.durak(database)) for _ in range(count)]
                crowd = await stack.enter_async_context(seated(DurakTable, options.tables // 10, site, split))
                await crowd.spread_out()
                own, its = sum(server.cpu() for server in site), servers.postgres_cpu(cluster)
                written = servers.wal_bytes(cluster)
                waits = await crowd.play(options.seconds, options.rate)
                own, its = sum(server.cpu() for server in site) - own, servers.postgres_cpu(cluster) - its
                own, its, written = (used / len(waits) for used in (own, its, servers.wal_bytes(cluster) - written))
                print(f"{name}: {own * 1e6:.0f} µs in the servers, {its * 1e6:.0f} µs and {written:.0f} bytes of WAL")
                print(f"  {measures.waits_in_words(waits)}", flush=True)


async def lobby(options: argparse.Namespace, folder: Path) -> None:
    """The cost of the lobby and the wait for a table, with a tenth of the sockets and with all."""
    await seekers.show_costs(folder, options.sockets, options.seeks, options.seconds)


RUNS = {run.__name__: run for run in (move, beside, full, tables, games, waves, postgres, lobby)}


def main() -> None:
    about = "\n".join(f"{name}: {run.__doc__}" for name, run in RUNS.items())
    parser = argparse.ArgumentParser(description=about, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("run", choices=RUNS)
    parser.add_argument("--tables", type=int, default=5000)
    parser.add_argument("--rate", type=float, default=1500, help="moves a second")
    parser.add_argument("--seconds", type=float, default=15, help="of play for each cost")
    parser.add_argument("--long-run", type=float, default=180, help="seconds")
    parser.add_argument("--reconnects", type=float, default=60, help="a second, in the long run")
    parser.add_argument("--sockets", type=int, default=5000, help="in the lobby")
    parser.add_argument("--seeks", type=float, default=50, help="a second")
    parser.add_argument("--requests", type=int, default=80, help="for each page, in each of three rounds")
    parser.add_argument("--starts", type=int, default=3, help="of a server, for the cost of one")
    parser.add_argument("--games", type=int, default=1_000_000, help="stored ones")
    parser.add_argument("--keep", type=Path, help="a folder for the stored games, to save making them again")
    parser.add_argument("--baseline", default="HEAD", help="a commit, or the path of an installed `durak`")
    options = parser.parse_args()
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    with tempfile.TemporaryDirectory() as folder:
        uvloop.run(RUNS[options.run](options, Path(folder)))


if __name__ == "__main__":
    main()
