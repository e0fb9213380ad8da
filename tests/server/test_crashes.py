"""Nothing acknowledged is lost and nothing counts twice, with real processes."""

import asyncio
import json
import random
import resource
import secrets
import sqlite3
import time
from collections import Counter
from contextlib import closing, suppress

import aiohttp

from tests.server.visiting import eventually, play_on

KILLS = 50
TURN_SECONDS = 600


class Regular:
    """Plays game after game at one table, and sends a command again until it is answered, as a browser does."""

    def __init__(self, server, code, guest):
        self.server, self.code, self.guest = server, code, guest
        self.socket = self.unanswered = None
        self.acknowledged = {}  # command id: the move
        self.seen = {}  # (game, number): (seat, move)
        self.rewards = {}  # game: XP
        self.seq = 0
        self.stopping = False

    async def play(self):
        while True:
            with suppress(ConnectionError, aiohttp.ClientError):
                self.socket = await self.server.join(self.code, self.guest)
                try:
                    return await self._play_while_connected(self.socket)
                finally:
                    self._remember(self.socket)
            await asyncio.sleep(0.05)

    async def _play_while_connected(self, socket):
        while True:
            if self.unanswered:
                answer = await socket.ask(**self.unanswered)
                if answer["type"] == "state" and "move" in self.unanswered:
                    self.acknowledged[self.unanswered["id"]] = self.unanswered["move"]
                self.unanswered = None
            await socket.until(lambda: socket.game["result"] or socket.game["turn"] == socket.seat)
            if not socket.game["result"]:
                command = {"type": "move", **socket.here(move=socket.game["legal_moves"][0])}
            elif self.stopping:
                return
            elif socket.seat == socket.room["host"]:
                command = {"type": "rematch"}
            else:
                await asyncio.sleep(0.01)
                if socket.closed:
                    raise ConnectionError
                continue
            self.unanswered = command | {"id": secrets.token_hex(6)}

    def _remember(self, socket):
        for state in (message for message in socket.messages if message["type"] == "state"):
            assert state["seq"] >= self.seq
            self.seq, game = state["seq"], state["game"]
            for move in game["last_moves"]:
                played = (move["seat"], move["move"])
                assert self.seen.setdefault((game["id"], move["number"]), played) == played
                assert move["by"] != "clock"
            if game["result"]:
                self.rewards[game["id"]] = game["result"]["reward"]["xp"]


async def test_kill_9_at_50_random_moments_loses_nothing_and_doubles_nothing(server_process, connect):
    process = server_process(pace=0, rate_limits="off")
    server, chance = await connect(process.url), random.Random(1)
    tables = [
        await server.table(2, stake=True, turn_seconds=TURN_SECONDS, private=False),
        await server.table(2, preset="transfer", seats=4, bots=[None, "greedy", "greedy"], stake=True),
        await server.table(1, preset="durok", seats=3, bots=["greedy"] * 2),
    ]
    regulars = [Regular(server, socket.code, socket.guest) for table in tables for socket in table]

    async def until_every_table_has_moved():
        before = [(regular, len(regular.acknowledged)) for regular in regulars]
        await eventually(lambda: len({r.code for r, count in before if len(r.acknowledged) > count}) == len(tables))

    async with asyncio.TaskGroup() as group:
        for regular in regulars:
            group.create_task(regular.play())
        for _ in range(KILLS):
            await until_every_table_has_moved()
            await asyncio.sleep(chance.uniform(0, 0.1))
            process.kill()
            await asyncio.to_thread(process.start)
        await until_every_table_has_moved()
        for table in tables:
            group.create_task(stop_after_this_game([regular for regular in regulars if regular.code == table[0].code]))

    with closing(sqlite3.connect(process.database)) as database:
        entries = [json.loads(entry) for (entry,) in database.execute("SELECT entry FROM log")]
        games = {game: json.loads(play)["moves"] for game, play in database.execute("SELECT id, play FROM games")}
    commands = Counter(entry["command"] for entry in entries if "command" in entry)
    logged = {entry["command"]: entry["events"][0].get("move") for entry in entries if "command" in entry}
    assert max(commands.values()) == 1
    for regular in regulars:
        assert all(logged[f"{regular.guest.id}:{id}"] == move for id, move in regular.acknowledged.items())
        assert all(tuple(games[game][number - 1]) == move for (game, number), move in regular.seen.items())
    for host in (regular for regular in regulars if regular.socket.seat == 0):
        # The host sees every result, since nobody else can deal again.
        profile = await server.get(f"/api/players/{host.guest.id}")
        assert (profile["xp"], profile["games"]) == (sum(host.rewards.values()), len(host.rewards))
        assert host.socket.room["games"] == len(host.rewards) > 1
        assert sum(seat["chips"] for seat in host.socket.room["seats"]) == 0
    assert "Traceback" not in process.output()


async def stop_after_this_game(table):
    host, *others = table
    host.stopping = True
    await eventually(lambda: host.socket.game["result"] and not host.unanswered)
    for other in others:
        await other.socket.until(lambda other=other: other.socket.seq >= host.socket.seq)
        other.stopping = True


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


async def test_a_full_disk_refuses_the_move_clearly_and_recovers(server_process, connect):
    process = server_process(pace=0)
    server = await connect(process.url)
    sockets = await server.table(2)
    mover, other = sorted(sockets, key=lambda socket: socket.seat != socket.game["turn"])
    command, position = mover.here(move=mover.game["legal_moves"][0], id="again"), mover.game

    # From here on, the system refuses to let the server make any file longer than its write-ahead log is now.
    room_left = process.database.with_suffix(".db-wal").stat().st_size
    _, most = resource.prlimit(process.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(process.process.pid, resource.RLIMIT_FSIZE, (room_left, most))
    for _ in range(2):
        assert await mover.refusal("move", **command) == "storage_failed"
    assert await server.refusal("POST", "/api/players") == (503, "storage_failed")
    other = await server.join(other.code, other.guest)
    assert other.game["table"] == [] and other.game["hand"] and mover.game == position

    resource.prlimit(process.process.pid, resource.RLIMIT_FSIZE, (most, most))
    assert len((await mover.do("move", **command))["game"]["table"]) == 1
    await play_on([mover, other])
    assert "The database failed" in process.output() and "Traceback" not in process.output()
