"""Topics, leases and locks, on one server and among several."""

import asyncio
from contextlib import AsyncExitStack

import pytest

from durak.server.clock import Clock
from durak.server.cluster import topics as topics_module
from durak.server.cluster.peers import Peers
from durak.server.cluster.topics import Topics
from durak.server.db.database import Database
from durak.server.db.locks import lock
from durak.server.db.log import Append
from tests.databases import connect, query
from tests.server.visiting import eventually

on_postgresql = pytest.mark.parametrize(
    "database", [pytest.param("postgresql", marks=pytest.mark.postgresql)], indirect=True
)


class Server(AsyncExitStack):
    async def start(self, location):
        self.database = Database(location, Clock())
        self.push_async_callback(self.database.close)
        self.peers = Peers(self.database)
        self.topics = Topics(self.database, self.peers)
        await self.enter_async_context(self.topics.connected())
        return self

    async def follow(self, topic):
        """The list of messages, once the subscription has taken effect."""
        heard = []
        self.unsubscribe = self.topics.subscribe(topic, heard.append)
        await eventually(lambda: heard or not self.peers.shared)
        heard.clear()
        return heard


@pytest.fixture
async def start(database):
    async with AsyncExitStack() as stack:

        async def start():
            return await (await stack.enter_async_context(Server())).start(database)

        yield start


async def test_a_server_alone_hears_its_own_topics_and_holds_every_lease(start):
    server = await start()
    first, second = await server.follow("first"), await server.follow("second")
    server.topics.publish("second", "a message")
    server.unsubscribe()
    server.topics.publish("second", "too late")
    server.topics.publish("first", "for the others", here=False)
    server.topics.publish("first", "the last")
    await eventually(lambda: first)
    assert (first, second) == (["the last"], ["a message"])
    assert server.peers.holds_lease("pairing")
    await server.database.write(lock, "pairing")


@on_postgresql
async def test_only_servers_that_subscribe_are_notified(start, database):
    writer, follower, bystander = await start(), await start(), await start()
    own, heard, last = await writer.follow("room:ALONE"), await follower.follow("room:SPLIT"), "the end"
    for server in (follower, bystander):
        await server.follow("all")
    with connect(database) as spy:
        for server in (writer, follower, bystander):
            spy.execute(f"LISTEN durak_{server.peers.server}")
        await asyncio.gather(*(writer.database.append(Append(code, 1, "{}")) for code in ("ALONE", "SPLIT")))
        await writer.database.append(Append("ALONE", 2, "{}"))
        writer.topics.publish("nobody's")
        writer.topics.publish("all", last)
        notices = await asyncio.to_thread(list, spy.notifies(timeout=30, stop_after=3))
    assert sorted((notice.payload, notice.channel.removeprefix("durak_")) for notice in notices) == sorted(
        [("room:SPLIT", follower.peers.server), *((f"all {last}", s.peers.server) for s in (follower, bystander))]
    )
    await eventually(lambda: heard)
    assert (own, heard) == ([], [""])


@on_postgresql
async def test_subscriptions_end_with_their_server_and_lost_ones_are_restored(start, database, monkeypatch):
    monkeypatch.setattr(topics_module, "REPAIR_SECONDS", 0.1)
    staying, leaving = await start(), await start()
    heard = await staying.follow("news")
    await leaving.follow("news")
    query(database, "DELETE FROM subscriptions")
    await eventually(lambda: heard == [""])
    leaving.topics.publish("news", "Привет, 🃏")
    await eventually(lambda: heard == ["", "Привет, 🃏"])

    await eventually(lambda: len(staying.peers.alive) == len(query(database, "SELECT * FROM subscriptions")) == 2)
    await leaving.aclose()
    await eventually(lambda: query(database, "SELECT server FROM subscriptions") == [(staying.peers.server,)])
    staying.unsubscribe()
    await eventually(lambda: not query(database, "SELECT * FROM subscriptions"))


@on_postgresql
async def test_each_lease_has_one_holder_and_passes_on_when_it_stops(start):
    servers, names = [await start() for _ in range(3)], [f"tournament:{number}" for number in range(100)]

    async def holders():
        await eventually(lambda: all(len(server.peers.alive) == len(servers) for server in servers))
        return [[server for server in servers if server.peers.holds_lease(name)] for name in names]

    before = await holders()
    assert {len(holding) for holding in before} == {1} and len({holding[0] for holding in before}) == 3
    await (stopped := servers.pop()).aclose()
    for earlier, later in zip(before, await holders(), strict=True):
        assert len(later) == 1 and earlier in (later, [stopped])


@on_postgresql
async def test_a_lock_makes_servers_read_and_write_in_turn(start, database):
    def count_up(connection):
        lock(connection, "counting")
        number = connection.exec_driver_sql("SELECT number FROM counter, pg_sleep(0.005)").scalar()
        connection.exec_driver_sql(f"UPDATE counter SET number = {number + 1}")

    async def count(server):
        for _ in range(10):
            await server.database.write(count_up)

    servers = [await start(), await start()]
    query(database, "CREATE TABLE counter AS SELECT 0 AS number")
    await asyncio.gather(*map(count, servers))
    assert query(database, "SELECT number FROM counter") == [(20,)]
