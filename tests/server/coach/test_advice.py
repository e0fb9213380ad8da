import asyncio

import pytest

from durak import Game, bots, records
from durak.server.bots import advising
from durak.server.web import limits
from tests.server.visiting import eventually, play_on

ENDGAME = {"hand": "6C AS", "trump": "S", "hand_sizes": [2, 1], "talon_size": 0, "attacker": 0, "known": ["", "7C"]}
SET_POSITION = {"hands": ["6C AS", "7C"], "talon": "", "trump": "S", "attacker": 0}
ADVICE = [
    {"move": "attack AS", "chance": 1, "error": 0, "forced": "win", "close": False},
    {"move": "attack 6C", "chance": 0, "error": 0, "forced": "loss", "close": False},
]


@pytest.fixture(autouse=True)
def compiled(monkeypatch):
    bots.warm_up()
    monkeypatch.setattr(advising, "SECONDS", 30)  # for a loaded machine


async def practise(server, guest, bot="greedy"):
    return await server.join(await server.room(guest, bots=[bot], position=SET_POSITION), guest)


async def test_a_position_and_a_hint_get_the_same_moves_and_a_reconnect_keeps_the_hint(serve):
    server = await serve()
    guest = await server.guest()
    assert await server.ask("POST", "/api/advice", ENDGAME, by=guest) == {"moves": ADVICE}
    assert await server.ask("POST", "/api/advice", ENDGAME | {"attacker": 1}, by=guest) == {"moves": []}
    me = await practise(server, guest)
    watcher = await server.join(me.code)
    await me.do("hint")
    await me.close()
    me = await server.join(me.code, guest)
    assert (me.game["hint"], me.game["advice"]) == ("attack AS", ADVICE)
    assert "advice" not in (await me.move("attack AS"))["game"]
    assert not any("advice" in text for text in watcher.texts)


async def test_an_impossible_position_is_named_by_a_code(serve):
    server = await serve()
    guest = await server.guest()

    async def problem(**changes):
        status, body = await server.request("POST", "/api/advice", ENDGAME | changes, by=guest)
        assert status == 400 and body["message"]
        return body["code"], body.get("cause"), body.get("blanks")

    assert await problem(table=[["8D", "7D"]]) == ("bad_position", "does-not-beat", {"card": "7D", "target": "8D"})
    assert await problem(hand_sizes=[2, 40]) == ("bad_position", "too-many-cards", {"count": 42, "limit": 36})
    thrown_in = await problem(table=[["8D", "9D"], ["KH", None]], attacker=1)
    assert (thrown_in[1], thrown_in[2]["move"], thrown_in[2]["rule"]) == (
        "illegal-move",
        "attack KH",
        "rank-not-on-table",
    )
    assert await problem(hand="six") == ("bad_position", None, {})
    assert (await problem(preset="poker"))[0] == "bad_rules"
    assert (await problem(discard="7D"))[0] == "bad_request"
    assert await server.refusal("POST", "/api/advice", ENDGAME) == (401, "bad_token")


async def test_no_way_to_advice_is_open_during_a_game_with_people(serve):
    server = await serve()
    me, other = await server.table(2, start=False)
    guest, practice = me.guest, await practise(server, me.guest)
    await server.ask("POST", "/api/advice", ENDGAME, by=guest)
    await me.do("start")
    await me.do("pause", on=True)
    await me.close()

    refused = 409, "in_a_game"
    assert await server.refusal("POST", "/api/advice", ENDGAME, by=guest) == refused
    assert await practice.refusal("hint") == "in_a_game"
    room = {"preset": "classic", "seats": 2, "private": True, "bots": ["master"], "position": SET_POSITION}
    assert await server.refusal("POST", "/api/rooms", room, by=guest) == refused
    record, token = records.dumps(Game(seed=1)), {"Authorization": f"Bearer {guest.token}"}
    async with server.http.post("/api/reviews", data=record, headers=token) as response:
        assert (response.status, (await response.json())["code"]) == refused

    await practise(server, guest)  # the lesson's bot is no adviser
    await server.ask("POST", "/api/advice", ENDGAME, by=(await server.join(me.code)).guest)
    await other.do("pause", on=False)
    await play_on([await server.join(me.code, guest), other])
    await server.ask("POST", "/api/advice", ENDGAME, by=guest)
    await practice.do("hint")


async def test_advice_waits_for_the_bots_at_tables_and_gives_up_in_time(serve, monkeypatch):
    server = await serve()
    guest, pool, thought = await server.guest(), server.context.pool, asyncio.Event()
    me, think = await practise(server, guest), pool._in_time

    async def think_slowly(name, view):
        if name != "master":
            await thought.wait()
        return await think(name, view)

    monkeypatch.setattr("durak.server.bots.pool.DEADLINE", 30)
    monkeypatch.setattr(pool, "_in_time", think_slowly)
    position = SET_POSITION | {"hands": ["7C", "6C AS"], "attacker": 1}
    await server.table(1, seats=2, bots=["novice"], position=position, start=False)
    await eventually(lambda: pool.pending)
    try:
        with monkeypatch.context() as hurried:
            hurried.setattr(advising, "SECONDS", 0.05)
            assert await server.refusal("POST", "/api/advice", ENDGAME, by=guest) == (503, "advice_busy")
            game = (await me.do("hint"))["game"]
        assert game["hint"] == "attack AS" and not game.get("advice")
    finally:
        thought.set()
    assert await server.ask("POST", "/api/advice", ENDGAME, by=guest) == {"moves": ADVICE}


async def test_advice_is_limited_for_each_player(serve, monkeypatch):
    monkeypatch.setattr(limits, "OWN_ADVICE", limits.Rate(1, 600))
    server = await serve(rate_limits=True)
    guest = await server.guest()
    await server.ask("POST", "/api/advice", ENDGAME, by=guest)
    assert await server.refusal("POST", "/api/advice", ENDGAME, by=guest) == (429, "rate_limited")
    await server.ask("POST", "/api/advice", ENDGAME, by=await server.guest())
