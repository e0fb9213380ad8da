"""Clocks, stand-ins and pauses, on a clock that the test moves."""

import pytest

from durak import Card
from tests.server.rooms.people import goes_away, leader_and_defender, play_to_bout
from tests.server.visiting import eventually, in_step, play_on


@pytest.fixture
async def server(serve, clock):
    return await serve(clock)


async def run_out(clock, socket, seconds):
    seen = socket.seq
    clock.advance(seconds)
    await socket.until(lambda: socket.seq > seen)
    return socket.game["last_moves"][-1]


async def test_when_the_clock_runs_out_a_leader_plays_low_a_defender_takes_and_a_thrower_passes(server, clock):
    leader, defender = await leader_and_defender(server, turn_seconds=20)
    assert leader.game["clock"] == {"remaining_ms": 20_000, "total_ms": 20_000, "running": True}
    lowest = min(map(Card.parse, leader.game["hand"]), key=lambda card: (card.suit == leader.game["trump"], card))
    assert await clock.next_wait() == 20
    moves = [await run_out(clock, leader, 20) for _ in range(3)]
    assert [(move["seat"], move["move"], move["by"]) for move in moves] == [
        (leader.seat, f"attack {lowest}", "clock"),
        (defender.seat, "take", "clock"),
        (leader.seat, "pass", "clock"),
    ]


async def test_nothing_but_a_move_winds_the_clock_back(server, clock):
    leader, defender = await leader_and_defender(server, turn_seconds=20)
    clock.advance(5)
    await leader.do("emote", emote="think")
    await goes_away(leader, defender)
    clock.advance(5)
    back = await server.join(leader.code, leader.guest)
    assert back.game["clock"]["remaining_ms"] == 10_000
    assert (await back.move(back.game["legal_moves"][0]))["game"]["clock"]["remaining_ms"] == 20_000


async def test_after_two_time_outs_in_a_row_a_bot_stands_in_until_they_return(server, clock):
    leader, defender = await leader_and_defender(server, turn_seconds=20)
    await run_out(clock, defender, 20)
    await defender.move("take")
    assert not defender.room["seats"][leader.seat]["stand_in"]
    await run_out(clock, defender, 20)
    await defender.until(lambda: defender.game["last_moves"][-1]["by"] == "bot")
    assert defender.room["seats"][leader.seat]["stand_in"]
    assert not (await leader.do("resume"))["room"]["seats"][leader.seat]["stand_in"]
    await play_on([leader, defender])
    assert leader.game["result"]["reward"]["xp"] >= 10


async def test_time_outs_with_a_move_between_them_bring_no_stand_in(server, clock):
    leader, defender = await leader_and_defender(server, turn_seconds=20)
    await run_out(clock, defender, 20)
    await defender.move("take")
    await leader.move("pass")
    assert (await run_out(clock, leader, 20))["seat"] == leader.seat
    assert not leader.room["seats"][leader.seat]["stand_in"]


async def test_after_60_seconds_away_a_bot_stands_in_until_they_return(server, clock):
    leader, defender = await leader_and_defender(server)
    await goes_away(leader, defender)
    assert await clock.next_wait() == 60
    clock.advance(60)
    await defender.until(lambda: defender.game["table"])
    assert defender.room["seats"][leader.seat]["stand_in"] and defender.game["last_moves"][0]["by"] == "bot"
    back = await server.join(leader.code, leader.guest)
    assert back.seat == leader.seat and not back.room["seats"][back.seat]["stand_in"]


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


async def test_with_no_other_person_connected_the_table_pauses_and_resumes_where_it_was(server, clock):
    leader, defender = await leader_and_defender(server, turn_seconds=20)
    watcher = await server.join(leader.code)
    clock.advance(8)
    await goes_away(defender, watcher)
    await goes_away(leader, watcher)
    assert watcher.game["paused"] and not watcher.game["clock"]["running"] and not clock.timers
    clock.advance(5000)
    back = await server.join(leader.code, defender.guest)
    assert back.game["clock"] == {"remaining_ms": 12_000, "total_ms": 20_000, "running": True}
    assert not back.game["paused"] and not back.game["last_moves"]
    assert not any(seat["stand_in"] for seat in back.room["seats"])
    assert await clock.next_wait() == 12


async def test_a_stand_in_does_not_play_to_an_empty_room(serve, clock):
    leader, defender = await leader_and_defender(await serve(clock, pace=1), turn_seconds=20)
    await run_out(clock, defender, 20)
    await defender.move("take")
    await run_out(clock, defender, 20)
    await goes_away(defender, leader)
    assert leader.room["seats"][leader.seat]["stand_in"] and leader.game["paused"]
    clock.advance(30)
    assert (await leader.do("emote", emote="hello"))["game"]["last_moves"][-1]["by"] == "clock"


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
