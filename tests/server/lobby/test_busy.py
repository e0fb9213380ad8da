"""One player, one game with people."""

import asyncio

from durak.server.rooms import ROOMS
from durak.server.rooms.busy import ABANDONED_SECONDS
from tests.databases import query
from tests.server.visiting import ManualClock, eventually

NEW_TABLE = {"preset": "classic", "seats": 2, "private": True}


async def test_a_busy_player_gets_no_seat_among_people_but_may_watch_and_practise(server):
    busy, _ = await server.table(2)
    (host,) = await server.table(1, start=False, seats=2)
    assert await (await server.join(host.code, busy.guest)).ending() == ("in_a_game", 4000)
    watching = await server.join(host.code, busy.guest, watch=True)
    assert await watching.refusal("sit") == "in_a_game"
    assert await server.refusal("POST", "/api/rooms", NEW_TABLE, by=busy.guest) == (409, "in_a_game")
    assert (await server.join(await server.room(busy.guest, bots=["greedy"], start=True), busy.guest)).game
    assert (await server.join(busy.code, busy.guest)).seat == 0


async def test_no_deal_or_rematch_takes_in_somebody_who_has_since_begun_another_game(server):
    host, guest = await server.table(2, start=False)
    other_host, *_ = await server.table(1, start=False, seats=2)
    elsewhere = await server.join(other_host.code, guest.guest)
    await other_host.do("start")
    assert await host.refusal("start") == "player_busy"
    await elsewhere.do("resign")
    await host.do("start")
    assert await other_host.refusal("rematch") == "player_busy"
    await other_host.do("ready")
    assert await elsewhere.refusal("ready") == "in_a_game"


async def test_of_tables_that_deal_at_once_only_one_gets_the_player(server, database):
    wanted = await server.guest()
    hosts = [(await server.table(1, start=False, seats=2))[0] for _ in range(4)]
    for host in hosts:
        await server.join(host.code, wanted)
    answers = await asyncio.gather(*(host.ask("start") for host in hosts))
    assert sorted(answer.get("code", "dealt") for answer in answers) == ["dealt", *["player_busy"] * 3]
    assert query(database, "SELECT count(*) FROM rooms WHERE status = 'playing'") == [(1,)]


async def test_an_abandoned_game_holds_nobody_and_is_kept_until_they_are_free(serve):
    server = await serve(clock := ManualClock())
    old = await server.table(2)
    me, code = old[0].guest, old[0].code
    await old[1].close()
    await old[0].close()
    await eventually(lambda: not server.app[ROOMS].rooms)
    clock.advance(ABANDONED_SECONDS - 1)
    assert await server.refusal("POST", "/api/rooms", NEW_TABLE, by=me) == (409, "in_a_game")
    clock.advance(2)
    new = await server.join(await server.room(me), me)
    await server.join(new.code)
    await new.do("start")
    assert await (await server.join(code, me)).ending() == ("in_a_game", 4000)
    await new.do("resign")
    assert (await server.join(code, me)).room["status"] == "playing"
