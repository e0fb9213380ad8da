import asyncio

import pytest

from tests.server.visiting import eventually, in_step, play_on

OPEN_HANDS = {"hands": ["6C 6D 9S", "7C 8D KS"], "talon": "", "trump": "H", "attacker": 0}


async def test_quick_play_is_dealt_at_once_and_waits_for_the_player(server):
    host = await server.guest()
    me = await server.join(await server.room(host, preset="transfer", bots=["novice"], start=True), host)
    assert me.messages[0]["game"]["last_moves"] == []
    assert [seat["name"] for seat in me.room["seats"]] == [host.name, "Elektronik"]
    await play_on([me])
    numbers = [message["seq"] for message in me.messages if message["type"] == "state"]
    assert numbers == sorted(numbers) and max(map(len, me.texts)) < 4000


async def test_a_reload_or_a_restart_returns_to_the_same_position(serve):
    server = await serve()
    (me,) = await server.table(1, seats=2, bots=["greedy"])
    await play_on([me], until=lambda game: game["bout"] >= 3 and game["turn"] == 0)
    position = me.game
    await me.close()
    assert (await server.join(me.code, me.guest)).game == position
    server = await serve()
    assert (await server.get("/api/me", by=me.guest))["room"] == me.code
    again = await server.join(me.code, me.guest)
    assert again.game == position and again.seq > me.seq
    await play_on([again])
    assert (await server.get("/api/me", by=me.guest))["room"] is None


async def practice(server, position=OPEN_HANDS, **fields):
    host = await server.guest()
    return await server.join(await server.room(host, bots=["greedy"], position=position, **fields), host)


async def test_a_command_sent_twice_is_applied_once_even_across_a_restart(serve):
    server = await serve()
    me = await practice(server)
    command = me.here(move="attack 6C", id="once")
    await me.do("move", **command)
    await me.until(lambda: me.game["turn"] == 0)
    seq = me.seq
    assert (await me.do("move", **command))["seq"] == seq
    again = await (await serve()).join(me.code, me.guest)
    assert (await again.do("move", **command))["game"]["table"] == [["6C", "7C"]]


async def test_two_players_may_choose_the_same_command_id(server):
    first, second = await server.table(2)
    await first.do("emote", id="1", emote="hello")
    assert (await second.do("emote", id="1", emote="smile"))["room"]["emote"]["emote"] == "smile"


async def test_two_players_racing_for_the_last_place_get_one_success_and_one_refusal(server):
    """Each new table is dealt at random, so this plays until such a race comes up."""
    for _ in range(100):
        sockets = await server.table(3, preset="transfer", options={"deck": 24, "hand_size": 5})
        while not (game := sockets[0].game)["result"]:
            throws = {s: [m for m in s.game["legal_moves"] if m.startswith("attack")] for s in sockets}
            racers = [socket for socket in sockets if throws[socket]]
            if len(racers) == 2 and len(game["table"]) == game["limit"] - 1 and not game["taking"]:
                answers = await asyncio.gather(*(s.ask("move", **s.here(move=throws[s][0])) for s in racers))
                assert sorted(answer.get("code", "played") for answer in answers) == ["limit-reached", "played"]
                await in_step(sockets)
                assert len(sockets[0].game["table"]) == game["limit"]
                return
            mover = sockets[game["turn"]]
            await mover.move(mover.game["legal_moves"][0])
            await in_step(sockets)
    pytest.fail("No race came up")


async def test_a_room_with_nobody_left_leaves_memory(server):
    (me,) = await server.table(1, seats=4, bots=["greedy"] * 3)
    assert list(server.registry.rooms) == [me.code]
    await me.close()
    await eventually(lambda: not server.registry.rooms and not server.registry.connections)


async def test_a_command_with_a_nul_in_its_id_is_refused_under_that_id(server):
    me = await practice(server)
    assert await me.refusal("move", **me.here(move="attack 6C", id="a\0b")) == "bad_message"
    assert (await me.move("attack 6C", id="a\\u0000b"))["game"]["table"]
