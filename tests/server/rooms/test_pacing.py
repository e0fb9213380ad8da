"""Hints, set positions and bots that wait to be compiled."""

import threading

from durak import bots
from tests.server.visiting import eventually, play_on


async def practice(server, hands, preset="classic", bot="greedy", auto_pass=False, **position):
    host = await server.guest()
    position = {"hands": hands, "talon": "", "trump": "H", "attacker": 0} | position
    code = await server.room(host, preset=preset, seats=len(hands), bots=[bot] * (len(hands) - 1), position=position)
    return await server.join(code, host, auto_pass=auto_pass)


async def test_a_hint_is_a_legal_move_and_costs_the_games_xp(serve):
    bots.warm_up()
    server = await serve()
    (me,) = await server.table(1, seats=2, bots=["greedy"])
    watcher = await server.join(me.code)
    await me.until(lambda: me.game["turn"] == 0)
    assert (await me.do("hint"))["game"]["hint"] in me.game["legal_moves"]
    assert (await me.move(me.game["hint"]))["game"]["hint"] is None
    await play_on([me])
    assert me.game["result"]["reward"] == {"xp": 0, "ranked": False, "withheld": "hint"}
    assert (await server.get(f"/api/players/{me.guest.id}"))["xp"] == 0
    assert not any(state["game"]["hint"] for state in watcher.messages)
    assert await (await server.table(2))[0].refusal("hint") == "not_practice"


async def test_a_game_from_a_set_position_earns_no_xp(serve):
    me = await practice(server := await serve(), ["6C", "7D 8D"])
    await play_on([me])
    assert me.game["result"]["reward"]["withheld"] == "position"
    assert (await server.get(f"/api/players/{me.guest.id}"))["games"] == 0


async def test_the_table_says_when_a_bot_waits_to_be_compiled(serve, monkeypatch):
    compiled = threading.Event()
    monkeypatch.setattr("durak.server.bots.warm_up.COMPILE", "print('[cache] a remark'); print(0.4)")
    monkeypatch.setattr(bots, "warm_up", compiled.wait)
    monkeypatch.setattr(bots, "is_ready", lambda name: compiled.is_set())
    server = await serve(warm_up=True)
    me = await practice(server, ["6C 9S", "7D 8D"], bot="random")
    assert await me.refusal("hint") == "bot_warming_up"
    position = {"hand": "6C", "trump": "S", "hand_sizes": [1, 1], "talon_size": 0, "attacker": 0}
    assert await server.refusal("POST", "/api/advice", position, by=me.guest) == (503, "bot_warming_up")
    await eventually(lambda: server.context.pool.progress)
    assert await server.get("/api/warm-up") == {"progress": 0.38}
    assert (await me.move("attack 6C"))["game"]["warming_up"]
    await play_on(await server.table(2))
    assert me.game["turn"] == 1
    compiled.set()
    await me.until(lambda: me.game["taking"])
    assert not me.game["warming_up"] and await server.get("/api/warm-up") == {"progress": 1}
