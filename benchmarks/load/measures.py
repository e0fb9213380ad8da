"""Costs that are compared. Servers take turns, a little at a time, so that a noisy machine treats them alike."""

from collections.abc import Mapping, Sequence
from itertools import cycle
from pathlib import Path
from statistics import median, quantiles

from aiohttp import ClientSession

from benchmarks.load import servers
from benchmarks.load.crowd import Crowd
from benchmarks.load.servers import Server

ROUNDS = 3
OPEN_TABLES = 120
REQUESTS_A_ROUND = 80
STARTS = 3


def waits_in_words(waits: Sequence[float]) -> str:
    marks = [1000 * mark for mark in quantiles(waits, n=1000)]
    within = f"50% within {marks[499]:.0f} ms, 99% within {marks[989]:.0f}, 99.9% within {marks[998]:.0f}"
    return f"{len(waits):,} moves acknowledged, {within}, all within {1000 * max(waits):.0f}"


def show(what: str, costs: Mapping[str, float], unit: str = "µs") -> None:
    first, scale = next(iter(costs.values())), {"µs": 1e6, "ms": 1e3}[unit]
    print(f"CPU for {what}")
    for name, cost in costs.items():
        print(f"  {name:<32}{cost * scale:8.0f} {unit}{cost / first:7.2f}", flush=True)


async def move_costs(crowds: Mapping[str, tuple[Server, Crowd]], rate: float, seconds: float) -> dict[str, float]:
    """All the CPU that each server used while its tables played, results and deals included, for each move."""
    used, moves = dict.fromkeys(crowds, 0.0), dict.fromkeys(crowds, 0)
    for _ in range(ROUNDS):
        for name, (server, crowd) in crowds.items():
            before = server.cpu()
            moves[name] += len(await crowd.play(seconds / ROUNDS, rate))
            used[name] += server.cpu() - before
    return {name: used[name] / moves[name] for name in crowds}


async def show_page_costs(sites: Mapping[str, tuple[Server, Sequence[str]]]) -> None:
    """Each server comes with the ids of some of its players."""
    for server, _ in sites.values():
        await _fill_lobby(server)
    pages = {
        "the lobby": ["/api/rooms"],
        "the three rankings": [f"/api/ranking?by={kind}" for kind in ("all", "month", "skill")],
        "a profile with its games": ["/api/players/{}", "/api/players/{}/games"],
    }
    for page, paths in pages.items():
        used, ids = dict.fromkeys(sites, 0.0), {name: cycle(players) for name, (_, players) in sites.items()}
        for _ in range(ROUNDS):
            for name, (server, _) in sites.items():
                async with ClientSession(server.url, raise_for_status=True) as http:
                    before = server.cpu()
                    for _ in range(REQUESTS_A_ROUND):
                        player = next(ids[name])
                        for path in paths:
                            await (await http.get(path.format(player))).read()
                    used[name] += (server.cpu() - before) / (ROUNDS * REQUESTS_A_ROUND)
        show(page, used)


async def show_start_costs(databases: Mapping[str, Path]) -> None:
    used: dict[str, list[float]] = {name: [] for name in databases}
    for _ in range(STARTS):
        for name, database in databases.items():
            async with servers.durak(database) as server:
                used[name].append(server.cpu())
    show("a start-up", {name: median(starts) for name, starts in used.items()}, "ms")


async def _fill_lobby(server: Server) -> None:
    async with ClientSession(server.url, raise_for_status=True) as http:
        for _ in range(OPEN_TABLES):
            token = (await (await http.post("/api/players")).json())["token"]
            order = {"preset": "classic", "seats": 2, "private": False}
            await (await http.post("/api/rooms", json=order, headers={"Authorization": f"Bearer {token}"})).read()
