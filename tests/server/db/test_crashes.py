"""Nothing acknowledged is lost and nothing counts twice, with real processes."""

import asyncio
import os
import random
import resource
import time

import pytest

from tests.server.regulars import club_playing
from tests.server.visiting import play_on

KILLS = 50
TURN_SECONDS = 600


async def test_kill_9_at_50_random_moments_loses_nothing_and_doubles_nothing(server_process, connect, database):
    process, chance = server_process(pace=0, rate_limits="off"), random.Random(1)
    async with club_playing([await connect(process.url)], database) as club:
        for _ in range(KILLS):
            await club.every_table_moves()
            await asyncio.sleep(chance.uniform(0, 0.05))
            process.kill()
            await asyncio.to_thread(process.start)
    assert '"stack"' not in process.output()


async def test_the_time_that_a_killed_server_is_down_comes_off_nobodys_clock(server_process, connect):
    process = server_process(pace=0)
    server = await connect(process.url)
    sockets = await server.table(2, turn_seconds=TURN_SECONDS)
    before = sockets[0].game
    process.kill()
    await asyncio.to_thread(process.start)
    waiting, returned = sockets[1 - before["turn"]], time.time()
    clock = (await server.join(waiting.code, waiting.guest)).game["clock"]
    assert clock["running"] and clock["remaining_ms"] >= 1000 * (TURN_SECONDS - (time.time() - returned)) - 1


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
async def test_a_full_disk_refuses_the_move_clearly_and_recovers(server_process, connect, database):
    process = server_process(pace=0)
    server = await connect(process.url)
    sockets = await server.table(2)
    mover, other = sorted(sockets, key=lambda socket: socket.seat != socket.game["turn"])
    command, position = mover.here(move=mover.game["legal_moves"][0], id="again"), mover.game

    # From here on, the system refuses to let the server make any file longer than its write-ahead log is now.
    room_left = await asyncio.to_thread(os.path.getsize, f"{database}-wal")
    _, most = resource.prlimit(process.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(process.process.pid, resource.RLIMIT_FSIZE, (room_left, most))
    for _ in range(2):
        assert await mover.refusal("move", **command) == "storage_failed"
    assert await server.refusal("POST", "/api/players") == (503, "storage_failed")
    assert await server.refusal("GET", "/healthz") == (503, "storage_failed")
    other = await server.join(other.code, other.guest)
    assert other.game["table"] == [] and other.game["hand"] and mover.game == position

    resource.prlimit(process.process.pid, resource.RLIMIT_FSIZE, (most, most))
    assert await server.get("/healthz") == {"status": "ok"}
    assert len((await mover.do("move", **command))["game"]["table"]) == 1
    await play_on([mover, other])
    assert "The database failed" in process.output() and '"stack"' not in process.output()
