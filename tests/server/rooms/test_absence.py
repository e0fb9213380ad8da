"""Clocks, stand-ins and pauses, on a clock that the test moves."""

import pytest

from tests.server.rooms.people import goes_away, leader_and_defender, play_to_bout
from tests.server.visiting import eventually, in_step, play_on


@pytest.fixture
async def server(serve, clock):
    return await serve(clock)


async def test_a_player_whose_stand_in_finishes_the_game_scores_nothing(server, clock):
    gone, staying = await server.table(2)
    await play_to_bout([gone, staying])
    await goes_away(gone, staying)
    clock.advance(60)
    await play_on([staying])
    assert (await server.get(f"/api/players/{staying.guest.id}"))["xp"] >= 10
    assert (await server.get(f"/api/players/{gone.guest.id}"))["xp"] == 0
    back = await server.join(gone.code, gone.guest)
    assert back.game["result"]["reward"] == {"xp": 0, "ranked": True, "withheld": "absent"}


async def test_one_person_among_bots_has_no_clock_and_no_stand_in(server, clock):
    (me,) = await server.table(1, seats=3, bots=["greedy"] * 2, turn_seconds=5)
    await me.until(lambda: me.game["turn"] == 0)
    position = me.game
    assert position["clock"] is None and not clock.timers
    await me.close()
    await eventually(lambda: not server.registry.rooms)
    clock.advance(5000)
    assert (await server.join(me.code, me.guest)).game == position


async def test_downtime_costs_nobody_clock_time(serve, server, clock):
    leader, defender = await leader_and_defender(server, turn_seconds=20)
    clock.advance(5)
    await leader.do("emote", emote="think")
    server = await serve(clock)
    clock.advance(5000)
    back = await server.join(leader.code, defender.guest)
    assert back.game["clock"]["remaining_ms"] == 15_000 and not back.game["last_moves"]
    assert back.room["seats"][leader.seat]["away"] and not back.room["seats"][leader.seat]["stand_in"]


async def test_a_second_socket_for_a_seat_replaces_the_first(server):
    first, friend = await server.table(2)
    second = await server.join(first.code, first.guest)
    assert await first.ending() == ("replaced", 4000)
    await eventually(lambda: len(server.registry.connections) == 2)
    await second.do("emote", emote="hello")
    await in_step([second, friend])
    assert second.game["hand"] == first.game["hand"] and not friend.room["seats"][0]["away"]


async def test_the_others_play_on_when_somebody_leaves(server):
    leaver, *others = await server.table(3)
    assert (await leaver.do("leave"))["game"]["hand"] == []
    assert (await server.join(leaver.code, leaver.guest)).seat is None
    await play_on(others)
    assert others[0].room["seats"][0]["left"] and others[0].room["host"] == 1
    assert (await server.get(f"/api/players/{leaver.guest.id}"))["xp"] == 0
    assert all(socket.game["result"]["reward"]["xp"] >= 10 for socket in others)
