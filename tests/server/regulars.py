"""Players who keep playing whatever happens to the servers, and the audit of what they were told."""

import asyncio
import json
import secrets
from collections import Counter, defaultdict
from contextlib import asynccontextmanager, suppress
from itertools import cycle

import aiohttp
import msgspec

from durak.table.events import Entry
from durak.table.room import Room
from tests.databases import query
from tests.server.visiting import eventually


class Regular:
    """Plays game after game, and sends a command again until it is answered, as a browser does."""

    def __init__(self, servers, code, guest):
        self.servers, self.code, self.guest = cycle(servers), code, guest
        self.socket = self.unanswered = None
        self.acknowledged = {}  # command id: the move
        self.seen = {}  # (game, number): (seat, move)
        self.rewards = {}  # game: XP
        self.seq = 0
        self.stopping = False

    async def play(self):
        while True:
            with suppress(ConnectionError, aiohttp.ClientError):
                socket = await next(self.servers).join(self.code, self.guest)
                if socket.state:
                    self.socket = socket
                    try:
                        return await self._play_while_connected(socket)
                    finally:
                        self._remember(socket)
            await asyncio.sleep(0.05)

    async def _play_while_connected(self, socket):
        while True:
            while self.unanswered:
                answer = await socket.ask(**self.unanswered)
                if answer.get("code") == "storage_failed":
                    await asyncio.sleep(0.1)
                    continue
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
            elif socket.closed:
                raise ConnectionError
            else:
                await asyncio.sleep(0.01)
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


class Club:
    """Three tables: people alone, people and bots in teams, and one person among bots."""

    def __init__(self, tables):
        self.tables = tables
        self.regulars = [regular for table in tables for regular in table]

    async def every_table_moves(self):
        def moves():
            return [sum(len(regular.acknowledged) for regular in table) for table in self.tables]

        before = moves()
        await eventually(lambda: all(now > earlier for now, earlier in zip(moves(), before, strict=True)))


@asynccontextmanager
async def club_playing(servers, database):
    """The players of one table start on different servers. At the end they finish their games, and are audited."""
    orders = [
        (2, {"turn_seconds": 600, "private": False}),
        (2, {"preset": "transfer", "seats": 4, "bots": [None, "greedy", "greedy"]}),
        (1, {"preset": "durok", "seats": 3, "bots": ["greedy"] * 2}),
    ]
    tables = [await servers[0].table(people, stake=True, **fields) for people, fields in orders]
    club = Club([[Regular(servers[s.seat :] + servers[: s.seat], s.code, s.guest) for s in table] for table in tables])
    async with asyncio.TaskGroup() as group:
        for regular in club.regulars:
            group.create_task(regular.play())
        await club.every_table_moves()
        yield club
        await club.every_table_moves()
        for table in club.tables:
            group.create_task(_stop_after_this_game(*table))

    commands, games = audit(database)
    for regular in club.regulars:
        assert all(commands[f"{regular.guest.id}:{id}"] == move for id, move in regular.acknowledged.items())
        assert all(games[game][number - 1] == move for (game, number), move in regular.seen.items())
    for host, *_ in club.tables:  # the host sees every result, since nobody else can deal again
        profile = await servers[0].get(f"/api/players/{host.guest.id}")
        assert (profile["xp"], profile["games"]) == (sum(host.rewards.values()), len(host.rewards))
        assert host.socket.room["games"] == len(host.rewards)


async def _stop_after_this_game(host, *others):
    host.stopping = True
    await eventually(lambda: host.socket.game["result"] and not host.unanswered)
    for other in others:
        await eventually(lambda other=other: other.socket.seq >= host.socket.seq)
        other.stopping = True


def audit(database):
    """Every log plays through with no gap and no command twice, and XP and chips are what its games come to.

    Returns the move of each command, and the moves of each finished game.
    """
    logs, commands, games, xp = defaultdict(list), {}, {}, Counter()
    journal = [tuple(row) for (rows,) in query(database, "SELECT entries FROM journal") for row in json.loads(rows)]
    for code, seq, text in sorted({*journal, *query(database, "SELECT room, seq, entry FROM log")}):
        logs[code].append(entry := msgspec.json.decode(text, type=Entry))
        assert seq == len(logs[code]) and entry.command not in commands
        if entry.command:
            commands[entry.command] = getattr(entry.events[0], "move", None) if entry.events else None
    for code, (first, *entries) in logs.items():
        room, chips = Room.opened(code, first), Counter()
        for entry in entries:
            room.apply(entry)
            if room.deal and room.deal.ended_seq == room.seq:
                games[room.deal.id] = [(seat, str(move)) for seat, move in room.deal.game.history]
                chips.update(dict(enumerate(room.deal.game.result.chips)) if room.settings.stake else {})
        assert all(seat.chips == chips[number] for number, seat in enumerate(room.seats) if seat)
    stored = query(database, "SELECT id, play FROM games")
    assert {game: list(map(tuple, json.loads(play)["moves"])) for game, play in stored} == games
    for player, earned in query(database, "SELECT player, xp FROM game_players"):
        xp[player] += earned
    assert all(xp[player] == total for player, total in query(database, "SELECT id, xp FROM players"))
    return commands, games
