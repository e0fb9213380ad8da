"""Nobody waits for ever: idle seats, absent hosts, pauses and passes."""

import pytest

from tests.server.rooms.people import RATED, goes_away, stood_in_for
from tests.server.visiting import eventually, in_step, play_on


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


async def test_a_pass_ahead_of_ones_turn_is_sent_to_nobody_else_and_outlives_a_restart(serve):
    sockets = await (await serve()).table(3)
    first, defender, second = (sockets[(sockets[0].game["attacker"] + step) % 3] for step in range(3))
    await first.move(first.game["legal_moves"][0])
    await defender.move("take")
    await in_step(sockets)
    seen, heard = first.seq, len(first.messages)
    answer = await second.move("pass", seq=seen)
    assert answer["game"]["passed_ahead"] and answer["seq"] == seen
    assert (await first.do("emote", emote="think"))["seq"] == seen + 1 and len(first.messages) == heard + 1
    server = await serve()
    first, second = [await server.join(socket.code, socket.guest) for socket in (first, second)]
    assert second.game["passed_ahead"]
    await first.move("pass")
    await first.until(lambda: first.game["bout"] == 2)
    assert first.game["last_moves"][-1].items() >= {"seat": second.seat, "by": "player"}.items()


async def test_a_public_game_that_everyone_has_left_ends(timed, clock):
    host, other = await timed.table(2, private=False)
    await goes_away(other, host)
    await host.close()
    await eventually(lambda: not timed.registry.rooms)
    clock.advance(15 * 60 + 1)
    assert (await timed.get("/api/me/rooms", by=host.guest))["rooms"] == []
    assert await (await timed.join(host.code, host.guest)).ending() == ("room_expired", 4000)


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
