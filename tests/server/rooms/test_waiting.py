"""Nobody waits for ever: idle seats, absent hosts, pauses and passes."""

import pytest

from tests.server.rooms.people import RATED, goes_away, leader_and_defender, stood_in_for
from tests.server.visiting import eventually, in_step, play_on


async def test_with_no_clock_an_idle_seat_can_be_handed_to_a_bot(timed, clock):
    idle, other = await leader_and_defender(timed, private=False)
    assert other.state["waits"] == {"stand_in_ms": 60_000}
    clock.advance(59)
    assert await other.refusal("stand_in", seat=idle.seat) == "too_soon"
    clock.advance(1)
    assert await idle.refusal("stand_in", seat=other.seat) == "too_soon"
    assert (await other.do("stand_in", seat=idle.seat))["game"]["last_moves"][0]["by"] == "bot"
    assert (await other.do("claim"))["game"]["result"]["losers"] == [idle.seat]


async def test_a_waiting_public_table_frees_absent_seats_but_its_only_player_is_just_unlisted(timed, clock):
    host, other = await timed.table(2, seats=3, start=False, **RATED)
    await goes_away(other, host)
    clock.advance(60)
    await host.until(lambda: host.room["seats"][1] is None)
    await host.close()
    await eventually(lambda: not timed.registry.rooms)
    assert await timed.open_tables() == [host.code]
    clock.advance(61)
    assert await timed.open_tables() == []
    assert (await timed.join(host.code, host.guest)).room["host"] == 0 and await timed.open_tables() == [host.code]
    assert (await timed.join(host.code, other.guest)).seat == 1


async def test_after_20_seconds_anyone_at_a_public_table_may_deal(timed, clock):
    host, other = await timed.table(2, start=False, **RATED)
    clock.advance(19)
    await host.do("configure", settings=host.room["settings"] | {"stake": True})
    clock.advance(19)
    assert await other.refusal("start") == "not_host" and other.room["notice"]["kind"] == "settings"
    clock.advance(1)
    await other.do("start")
    await other.do("resign")
    assert (await other.do("rematch"))["room"]["status"] == "finished"
    clock.advance(20)
    assert (await other.do("rematch"))["room"]["status"] == "playing" and not other.game["rated"]


async def test_a_rematch_can_seat_bots_for_those_who_are_away(timed):
    host, friend = await timed.table(2)
    await friend.do("resign")
    assert await friend.refusal("rematch") == "not_host"
    await friend.do("ready")
    await goes_away(friend, host)
    assert (await host.do("ready"))["room"]["status"] == "finished"
    assert (await host.do("rematch", bots=True))["room"]["seats"][1]["bot"]
    await play_on([host])
    back = await timed.join(host.code, friend.guest)
    assert (await back.do("sit"))["room"]["seat"] == 1


async def test_an_absent_host_gets_the_role_back_and_cannot_be_removed(timed, clock):
    host, acting, third = await timed.table(3, start=False)
    await goes_away(host, acting)
    clock.advance(60)
    await acting.until(lambda: acting.room["host"] == 1)
    assert acting.room["absent_host"] == 0 and await acting.refusal("remove", seat=0) == "host_protected"
    await acting.do("hand_over", seat=2)
    host = await timed.join(host.code, host.guest)
    assert (host.room["host"], host.room["absent_host"]) == (0, None)
    await host.do("hand_over", seat=2)
    assert (await timed.join(host.code, host.guest)).room["host"] == third.seat


async def test_removing_an_absent_friend_bans_nobody_and_a_banned_player_is_offered_no_seat(timed):
    host, absent, rude = await timed.table(3, start=False)
    await goes_away(absent, host)
    await host.do("remove", seat=1)
    await host.do("remove", seat=2)
    assert (await timed.join(host.code, absent.guest)).seat == 1
    assert (await timed.join(host.code, rude.guest)).room.items() >= {"removed": True, "can_sit": False}.items()


async def test_anyone_at_a_private_table_can_pause_it_and_end_the_pause(timed, clock):
    leader, other = await leader_and_defender(timed, turn_seconds=20)
    clock.advance(5)
    assert (await other.do("pause"))["game"]["paused_by"] == other.seat
    assert await leader.refusal("move", **leader.here(move=leader.game["legal_moves"][0])) == "paused"
    await goes_away(other, leader)
    clock.advance(1000)
    assert (await leader.do("pause", on=False))["game"]["clock"]["remaining_ms"] == 15_000
    assert not (await leader.do("emote", emote="hello"))["room"]["seats"][other.seat]["stand_in"]
    assert await (await timed.table(2, **RATED))[0].refusal("pause") == "not_private"


async def test_the_host_can_give_an_absent_players_seat_to_a_spectator_for_no_xp(timed, clock):
    host, gone = await timed.table(2)
    spectator = await timed.join(host.code)
    order = {"seat": 1, "player": spectator.guest.id}
    assert await host.refusal("give_seat", **order) == "too_soon"
    assert [one["player"] for one in host.room["spectators"]] == [spectator.guest.id]
    await stood_in_for(gone, host, clock)
    assert await host.refusal("give_seat", seat=1, player=gone.guest.id) == "not_watching"
    await host.do("give_seat", **order)
    await play_on([host, spectator])
    assert spectator.room["notice"].items() >= {"kind": "seat_given", "seat": 1}.items()
    assert [socket.game["result"]["reward"]["withheld"] for socket in (host, spectator)] == ["seat_given"] * 2
    assert (await timed.join(host.code, gone.guest)).seat is None


async def test_home_can_list_every_table_where_a_player_has_a_seat(timed):
    host, friend = await timed.table(2)
    await friend.do("resign")
    waiting, playing = await timed.room(host.guest), await timed.room(host.guest, bots=["greedy"], start=True)
    found = (await timed.get("/api/me/rooms", by=host.guest))["rooms"]
    assert {room["code"]: (room["status"], room["purpose"]) for room in found} == {
        host.code: ("finished", "friends"),
        waiting: ("waiting", "friends"),
        playing: ("playing", "practice"),
    }


async def test_a_pass_ahead_of_ones_turn_shows_to_nobody_until_the_turn_comes(timed):
    sockets = await timed.table(3)
    first, defender, second = (sockets[(sockets[0].game["attacker"] + step) % 3] for step in range(3))
    await first.move(first.game["legal_moves"][0])
    await in_step(sockets)
    assert not second.game.get("can_pass_ahead")
    await defender.move("take")
    await in_step(sockets)
    seen = first.seq
    answer = await second.move("pass", seq=seen)
    assert answer["game"]["passed_ahead"] and answer["seq"] == seen
    await first.move("pass")
    await first.until(lambda: first.game["bout"] == 2)
    assert (
        first.seq == seen + 2 and first.game["last_moves"][-1].items() >= {"seat": second.seat, "by": "player"}.items()
    )


@pytest.mark.parametrize("restart", [False, True])
async def test_setting_the_clock_back_does_not_freeze_the_bots(serve, clock, restart):
    server = await serve(clock, pace=1)
    host = await server.guest()
    position = {"hands": ["6C 9S", "7C 8C"], "talon": "", "trump": "H", "attacker": 0}
    me = await server.join(await server.room(host, bots=["greedy"], position=position), host)
    await me.move("attack 6C")
    await clock.next_wait()
    clock.time -= 600
    if restart:
        me = await (await serve(clock, pace=1)).join(me.code, host)
    else:
        ((_, ring),) = clock.timers.values()
        ring()  # a real alarm counts on the monotonic clock
    await eventually(lambda: any(when == clock.time + 1 for when, _ in clock.timers.values()))
    clock.advance(1)
    await me.until(lambda: me.game["table"] == [["6C", "7C"]])
