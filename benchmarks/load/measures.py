"""Costs that are compared. Servers take turns, a little at a time, so that a noisy machine treats them alike."""

import math
from collections.abc import Mapping, Sequence
from itertools import cycle
from pathlib import Path
from statistics import median, quantiles

from aiohttp import ClientSession

from benchmarks.load import servers
from benchmarks.load.crowd import Crowd
from benchmarks.load.servers import Server

ROUNDS = 3
SECONDS_A_ROUND = 1.5
OPEN_TABLES = 120


def waits_in_words(waits: Sequence[float]) -> str:
    marks = [1000 * mark for mark in quantiles(waits, n=1000)]
    within = f"50% within {marks[499]:.1f} ms, 99% within {marks[989]:.0f}, 99.9% within {marks[998]:.0f}"
    return f"{len(waits):,} moves acknowledged, {within}, all within {1000 * max(waits):.0f}"


def show(what: str, costs: Mapping[str, float], unit: str = "µs") -> None:
    first, scale = next(iter(costs.values())), {"µs": 1e6, "ms": 1e3}[unit]
    print(f"CPU for {what}")
    for name, cost in costs.items():
        print(f"  {name:<32}{cost * scale:8.0f} {unit}{cost / first:7.2f}", flush=True)


async def show_move_costs(crowds: Mapping[str, tuple[Server, Crowd]], rate: float, seconds: float) -> None:
    """All the CPU that each server used while its tables played, results and deals included, and the waits."""
    used, waits = dict.fromkeys(crowds, 0.0), {name: [] for name in crowds}
    for _ in range(rounds := math.ceil(seconds / SECONDS_A_ROUND)):
        for name, (server, crowd) in crowds.items():
            before = server.cpu()
            waits[name] += await crowd.play(seconds / rounds, rate)
            used[name] += server.cpu() - before
    show(f"a move, at {rate:g} a second", {name: used[name] / len(waits[name]) for name in crowds})
    for name in crowds:
        print(f"  {name}: {waits_in_words(waits[name])}", flush=True)


async def show_page_costs(sites: Mapping[str, tuple[Server, Sequence[str]]], requests: int) -> None:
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
                    for _ in range(requests):
                        player = next(ids[name])
                        for path in paths:
                            await (await http.get(path.format(player))).read()
                    used[name] += (server.cpu() - before) / (ROUNDS * requests)
        show(page, used)


async def show_start_costs(databases: Mapping[str, Path], starts: int) -> None:
    used: dict[str, list[float]] = {name: [] for name in databases}
    for _ in range(starts):
        for name, database in databases.items():
            async with servers.durak(database) as server:
                used[name].append(server.cpu())
    show("a start-up", {name: median(costs) for name, costs in used.items()}, "ms")


async def _fill_lobby(server: Server) -> None:
    async with ClientSession(server.url, raise_for_status=True) as http:
        for _ in range(OPEN_TABLES):
            token = (await (await http.post("/api/players")).json())["token"]
            order = {"preset": "classic", "seats": 2, "private": False}
            await (await http.post("/api/rooms", json=order, headers={"Authorization": f"Bearer {token}"})).read()
