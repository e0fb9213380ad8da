"""Real processes: one on SQLite, and two on one PostgreSQL."""

import asyncio
import random
from collections import Counter, defaultdict
from contextlib import suppress
from itertools import count

import aiohttp
import pytest

from tests.databases import query
from tests.server.lobby.helpers import befriend, enter, paired, sit_down
from tests.server.visiting import eventually


@pytest.fixture
def processes(server_process, database):
    started = [server_process(pace=0, rate_limits="off") for _ in range(2 if "://" in database else 1)]
    yield started
    assert not any('"stack"' in process.output() for process in started)


@pytest.fixture
async def servers(processes, connect):
    return [await connect(process.url) for process in processes]


async def crash(process):
    process.kill()
    await asyncio.to_thread(process.start)


def tables_of(database):
    """Each player's rooms, as the database has them."""
    found = defaultdict(set)
    for room, player in query(database, "SELECT room, player FROM seats"):
        found[player].add(room)
    return found


async def test_the_servers_are_one_lobby(servers, database):
    """One test in steps, since starting the processes takes most of its time."""
    await a_seek_lasts_until_the_last_socket_on_any_server_closes(servers)
    await people_on_different_servers_meet(servers)
    await crossing_challenges_and_a_seek_give_each_player_one_table(servers, database)


async def people_on_different_servers_meet(servers):
    a, b = await enter(servers[0]), await enter(servers[-1])
    await a.read_again()
    await befriend(a, b)
    await a.until(lambda: a.people.get(b.id, {}).get("online"))
    await a.do("challenge", player=b.id, preset="classic")
    await b.until(lambda: b.state["challenges"])
    code = (await b.do("accept", challenge=b.state["challenges"][0]["id"]))["room"]
    assert await a.called() == code
    await a.read_again(code)
    await b.do("say", room=code, text="Hello")
    await a.until(lambda: a.lines == ["Hello"])


async def a_seek_lasts_until_the_last_socket_on_any_server_closes(servers):
    first, watcher = await enter(servers[0]), await enter(servers[0])
    others = [await enter(server, first.guest) for server in (servers[0], servers[-1])]
    await first.seek()
    await first.close()
    await watcher.until(lambda: watcher.state["seeking"])
    assert (await others[-1].read_again())["seek"]
    await asyncio.gather(*(socket.close() for socket in others))
    await watcher.until(lambda: not watcher.state["seeking"])


async def crossing_challenges_and_a_seek_give_each_player_one_table(servers, database):
    async def race():
        a, b, c = [await enter(servers[number % len(servers)]) for number in range(3)]
        offers = []
        for sender, recipient in (a, b), (b, a), (b, c), (c, a):
            sent = (await sender.do("challenge", player=recipient.id, preset="classic"))["sent"]
            offers.append((recipient, next(offer["id"] for offer in sent if offer["player"] == recipient.id)))
        accepting = [recipient.ask("accept", challenge=offer) for recipient, offer in offers]
        answers = await asyncio.gather(a.seek(), c.seek(), *accepting)
        assert {answer.get("code") for answer in answers} <= {None, "table_waiting", "challenge_gone"}

    await asyncio.gather(*(race() for _ in range(8)))
    tables = tables_of(database)
    assert len(tables) >= 16 and {len(rooms) for rooms in tables.values()} == {1}


@pytest.mark.parametrize("victim", [0, -1])  # one of the two holds the lease
async def test_a_seek_dies_with_its_server_and_pairing_goes_on(processes, servers, victim):
    ghost = await enter(servers[victim])
    await ghost.seek()
    await crash(processes[victim])
    a, b = await enter(servers[0]), await enter(servers[-1])
    await a.until(lambda: (a.state["online"], a.state["seeking"]) == (2, []))
    await paired([a, b])
    assert not (await enter(servers[victim], ghost.guest)).table


async def test_a_table_outlives_the_server_that_opened_it(processes, servers):
    pair = [await enter(servers[0]), await enter(servers[-1])]
    code = await paired(pair)
    for process in processes:
        await crash(process)
    assert [(await enter(servers[0], socket.guest)).table for socket in pair] == [code, code]
    await sit_down(servers[-1], code, pair)


class Restless:
    """Seeks from two sockets, cancels, reconnects and seeks again, until they get a table or give up."""

    def __init__(self, servers, rng):
        self.servers, self.rng = servers, rng
        self.guest, self.sockets, self.cancelled = None, [], False

    async def run(self):
        self.guest = await self._despite_crashes(lambda: self.rng.choice(self.servers).guest())
        self.cancelled = await self._despite_crashes(self._seek_and_cancel)

    async def _seek_and_cancel(self):
        """Whether their last cancel was in time. Their sockets stay open, so only the cancel keeps them unpaired."""
        tabs = [await enter(self.rng.choice(self.servers), self.guest) for _ in range(2)]
        self.sockets += tabs
        for _ in range(3):
            seats = self.rng.choice([2, 2, 4])
            await asyncio.gather(*(tab.seek(seats=seats) for tab in tabs))
            await asyncio.sleep(self.rng.uniform(0, 0.06))
            if self.rng.random() < 0.3:
                await tabs.pop(0).close()
                tabs.append(await enter(self.rng.choice(self.servers), self.guest))
                self.sockets.append(tabs[-1])
            if (await self.rng.choice(tabs).do("cancel"))["room"]:
                return False
        return True

    @staticmethod
    async def _despite_crashes(attempt):
        while True:
            with suppress(ConnectionError, aiohttp.ClientError):
                return await attempt()
            await asyncio.sleep(0.05)


async def test_through_races_and_crashes_nobody_is_paired_twice_alone_or_after_cancelling(processes, servers, database):
    done, seeds, stopping = [], count(), asyncio.Event()

    async def one_after_another():
        while not stopping.is_set():
            await (player := Restless(servers, random.Random(next(seeds)))).run()
            done.append(player)

    async def more_are_done():
        before = len(done)
        await eventually(lambda: sum(not player.cancelled for player in done[before:]) >= 10)

    async with asyncio.TaskGroup() as group:
        for _ in range(8):
            group.create_task(one_after_another())
        for process in (processes * 2)[:2]:
            await more_are_done()
            await crash(process)
        await more_are_done()
        await eventually(lambda: sum(player.cancelled for player in done) >= 3)
        stopping.set()

    tables = tables_of(database)
    sizes = Counter(room for rooms in tables.values() for room in rooms)
    assert set(sizes.values()) <= {2, 4}
    assert query(database, "SELECT count(*) FROM rooms WHERE free_seats = 0 AND bots = 0") == [(len(sizes),)]
    for player in done:
        told = set().union(*(socket.tables_offered() for socket in player.sockets))
        assert told == tables[player.guest.id]
        assert len(told) == (0 if player.cancelled else 1)
