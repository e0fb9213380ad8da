"""The room's part in the later house rules."""

from tests.server.visiting import play_on


async def practice(server, options, hands, talon="", **join):
    host = await server.guest()
    position = {"hands": hands, "talon": talon, "trump": "H", "attacker": 0}
    code = await server.room(
        host, options=options, seats=len(hands), bots=["greedy"] * (len(hands) - 1), position=position
    )
    return await server.join(code, host, **join)


async def test_epaulettes_are_in_the_result_the_tally_and_the_replay(timed):
    me = await practice(timed, {"lead": "rank"}, ["6C 6D", "7S 8S 9S"])
    await me.move("attack 6C 6D")
    await play_on([me])
    assert me.game["result"]["epaulettes"] == 2 and [seat["epaulettes"] for seat in me.room["seats"]] == [0, 2]
    assert (await timed.get(f"/api/games/{me.game['id']}"))["frames"][-1]["result"]["epaulettes"] == 2
