"""One player, one game with people."""

import asyncio

from durak.server.rooms import ROOMS
from durak.server.rooms.busy import ABANDONED_SECONDS
from tests.databases import query
from tests.server.lobby.helpers import befriend, crowd, enter, paired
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


async def test_a_busy_player_can_neither_seek_nor_challenge_nor_accept_and_is_shown_the_way_back(server):
    me, friend = await crowd(server, 2)
    await befriend(me, friend)
    own_table = await server.room(me.guest)
    (host,) = await server.table(1, start=False, seats=2)
    seated = await server.join(host.code, me.guest)
    await host.do("start")
    await me.until(lambda: me.state["busy"] == {"room": host.code, "purpose": "friends", "dealt": True})
    (offer,) = (await friend.do("challenge", player=me.id, preset="classic"))["sent"]
    assert await me.refusal("seek", preset="classic") == "in_a_game"
    assert await me.refusal("challenge", player=friend.id, preset="classic") == "in_a_game"
    assert await me.refusal("invite", player=friend.id, room=own_table) == "in_a_game"
    assert await me.refusal("accept", challenge=offer["id"]) == "in_a_game"
    await seated.do("resign")
    await me.until(lambda: me.state["busy"] is None)
    assert (await me.do("accept", challenge=offer["id"]))["room"]


async def test_a_deal_elsewhere_ends_a_seek_and_a_challenge_before_anybody_takes_them(server, database):
    host, guest = await server.table(2, start=False)
    me, other = await enter(server, guest.guest), await enter(server)
    await me.seek()
    (offer,) = (await me.do("challenge", player=other.id, preset="classic"))["sent"]
    await host.do("start")
    assert await other.refusal("accept", challenge=offer["id"]) == "challenge_gone"
    await other.seek()
    await me.until(lambda: me.state["busy"] and not (me.state["seek"] or me.state["sent"]))
    assert query(database, "SELECT player FROM seeks") == [(other.id,)] and not other.tables_offered()


async def test_a_seek_ends_when_a_tournament_deals(server, database):
    organiser, *_ = entrants = await crowd(server, 4)
    cup = {"name": "Cup", "preset": "classic", "seats": 2, "rounds": 1}
    code = (await server.ask("POST", "/api/tournaments", cup, by=organiser.guest))["code"]
    for entrant in entrants:
        await server.ask("POST", f"/api/tournaments/{code}/join", by=entrant.guest)
    await organiser.seek()
    await server.ask("POST", f"/api/tournaments/{code}/next", by=organiser.guest)
    await organiser.until(lambda: organiser.state["busy"] and not organiser.state["seek"])
    assert organiser.state["busy"]["purpose"] == "tournament"
    await eventually(lambda: not query(database, "SELECT player FROM seeks"))


async def test_a_paired_table_holds_its_players_before_it_deals(server):
    host, guest = await server.table(2, start=False)
    await paired([await enter(server, guest.guest), await enter(server)])
    assert await host.refusal("start") == "player_busy"
