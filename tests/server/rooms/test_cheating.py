"""Cheating through sockets, a restart and the replay. `tests/table/test_cheating.py` has its timing."""

import asyncio

from durak import Game, Rules, records
from durak.server.bots.pool import BotPool
from tests.server.visiting import in_step


async def test_of_two_calls_at_once_one_counts_and_outlives_a_restart(serve, clock):
    sockets = await (await serve(clock)).table(3, options={"cheating": True})
    attacker, defender, third = (sockets[(sockets[0].game["attacker"] + step) % 3] for step in range(3))
    await attacker.move(attacker.game["legal_moves"][0])
    await defender.move("take")
    await in_step(sockets)
    await attacker.move(false := attacker.game["cheating_moves"][0])
    call = attacker.here(move=false.replace("attack", "catch"))
    answers = await asyncio.gather(*(socket.ask("move", **call) for socket in (defender, third)))
    assert sorted(answer.get("code", "called") for answer in answers) == ["called", "catch-needs-card"]
    await in_step(sockets)

    server = await serve(clock)
    again = [await server.join(socket.code, socket.guest) for socket in sockets]
    for key in "table", "hand", "caught", "last_catch":
        assert [socket.game[key] for socket in again] == [socket.game[key] for socket in sockets]
    for socket in again:
        await socket.do("leave")
    replay = await server.get(f"/api/games/{attacker.game['id']}")
    tried = [{"number": 3, "seat": attacker.seat, "move": false, "fate": "caught"}]
    assert replay["frames"][-1]["result"]["false_moves"] == again[-1].game["result"]["false_moves"] == tried
    assert replay["frames"][4]["last_catch"] == attacker.game["last_catch"]
    assert records.loads(replay["record"]).game().caught == (attacker.seat,)


async def test_a_bot_that_could_only_take_is_still_asked_and_may_cheat():
    game = Game.from_position(Rules(cheating=True), hands=["7C AS", "8S KD"], talon="", trump="H", attacker=0)
    game.play("attack 7C")
    pool = BotPool()
    assert {str(await pool.choose("novice", game.view(1))) for _ in range(80)} == {"take", "cover 7C with 8S"}
    assert not pool.failing
