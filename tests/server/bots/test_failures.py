"""A bot that can't run is never passed off as itself."""

import json

from durak import Game, bots
from durak.server.bots import warm_up
from durak.server.bots.pool import BotPool
from tests.server.visiting import play_on


async def test_the_table_and_the_operator_are_told_when_numba_is_broken(without_numba, connect):
    server = await connect(without_numba.url)
    (person,), (beside_greedy,) = [await server.table(1, seats=2, bots=[name]) for name in ("master", "greedy")]
    await play_on([person], until=lambda game: game["bout"] > 1 and game["turn"] == 0)
    assert person.room["bot_failed"] and await person.refusal("hint") == "internal"
    await play_on([person])
    await play_on([beside_greedy])
    assert not beside_greedy.room["bot_failed"]
    (line,) = [json.loads(line) for line in without_numba.output().splitlines() if '"error"' in line]
    assert "master" in line["bots"] and "durak arena" in line["remedy"]


async def test_a_compiler_that_is_killed_is_not_tried_in_the_server(monkeypatch):
    monkeypatch.setattr(warm_up, "COMPILE", "import os; os.kill(os.getpid(), 9)")
    monkeypatch.setattr(bots, "is_ready", lambda name: name != "master")
    monkeypatch.setattr(bots, "warm_up", lambda: None)
    await (pool := BotPool()).ready("master")
    assert pool.failing == {"master"}


async def test_a_bot_that_throws_counts_as_failing_until_it_moves_again(monkeypatch, caplog):
    pool, view = BotPool(), (game := Game(seed=1)).view(game.turn)
    with monkeypatch.context() as broken:
        broken.setattr(pool, "_effort", lambda *_: 1 / 0)
        for _ in range(3):
            assert await pool.choose("novice", view) in view.legal_moves
    assert pool.failing == {"novice"} and len(caplog.records) == 1
    await pool.choose("novice", view)
    assert not pool.failing
