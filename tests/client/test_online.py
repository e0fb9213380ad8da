import asyncio
import re
import shlex
import sys
import threading
from contextlib import asynccontextmanager
from pathlib import Path

import pytest

from durak import Rules, bots
from durak.client import Client, Refused
from tests.server.lobby.helpers import enter, sit_down
from tests.server.moderation.helpers import action
from tests.server.tournaments.evenings import evening, moderator
from tests.server.visiting import eventually, play_on
from tests.test_docs import page

PROGRAM = shlex.join([sys.executable, str(Path(__file__).parents[1] / "arena/program.py")])


@asynccontextmanager
async def online(server, bot="greedy", token=None, **terms):
    """Gives the client, with its `id`, its `task` and the `lines` that it has reported."""
    async with Client(server.url, name="Thrifty", bot=True, token=token) as client:
        client.lines, client.id = [], (await server.get("/api/me", by=client))["id"]
        client.task = asyncio.create_task(client.stay_online(bot, report=client.lines.append, **terms))
        try:
            await eventually(lambda: client.task.done() or any("is online" in line for line in client.lines))
            yield client
        finally:
            client.task.cancel()
            await asyncio.wait([client.task])
            if not client.task.cancelled():
                client.task.result()


async def challenge(server, bot, preset="classic", **fields):
    """A new person's socket at the table, or None if the bot declined."""
    person = await enter(server)
    await person.do("challenge", player=bot.id, preset=preset, **fields)
    await person.until(lambda: person.table or any(offer["declined"] for offer in person.state["sent"]))
    return (await sit_down(server, person.table, [person]))[0] if person.table else None


def results(bot):
    return [line for line in bot.lines if re.match("Won against|Lost to|Drew with", line)]


async def rematch(person):
    game = person.game["id"]
    await person.do("rematch")
    await person.until(lambda: person.game["id"] != game)


async def test_it_plays_its_rules_up_to_its_limit_and_rematches(server):
    async with online(server, rules=["classic", "transfer"], games=2) as bot:
        assert await challenge(server, bot, "durok") is None
        anna, boris = await challenge(server, bot), await challenge(server, bot, "transfer")
        assert await challenge(server, bot) is None
        await play_on([anna])
        await eventually(lambda: results(bot))
        clara = await challenge(server, bot)
        first = (await anna.do("rematch"))["game"]["id"]
        assert await challenge(server, bot) is None
        assert anna.game["id"] == first  # it has to wait until another game has ended
        await clara.do("resign")
        await anna.until(lambda: anna.game["id"] != first)
        await asyncio.gather(play_on([anna]), play_on([boris]))
        await eventually(lambda: len(results(bot)) == 4)
        assert f"Won against {clara.guest.name} at classic: {server.url}/g/{clara.game['id']}" in bot.lines
        assert len(bot.cuts) == 4
        await boris.do("leave")
        await eventually(lambda: boris.room["seats"][0]["left"] and boris.room["seats"][1]["left"])


class Faulty:
    """Fails in another way in each game, and then plays."""

    def __init__(self):
        self.fault, self.stopped = None, threading.Event()

    def choose(self, view):
        try:
            while self.fault == "stall":
                sum(range(1000))
        except BaseException:
            self.stopped.set()
            raise
        if self.fault == "raise":
            raise KeyError("my mistake")
        return "attack 2C" if self.fault == "illegal" else str(view.legal_moves[0])


async def test_a_bot_that_fails_loses_that_game_and_goes_on(server):
    faulty = Faulty()
    async with online(server, faulty, timeout=1) as bot:
        for faulty.fault, message in [
            ("raise", "(?s)crashed.\nTraceback[^\n]*\n[^\n]*test_online.py.*KeyError: 'my mistake'"),
            ("illegal", "chose 'attack 2C', but its legal moves are: "),
            ("stall", "gave no answer in 1 s"),
        ]:
            await play_on([person := await challenge(server, bot)])
            assert person.game["result"]["losers"] == [1 - person.seat]
            assert re.search(message, [line for line in bot.lines if line.startswith("Gave up")][-1])
        await eventually(faulty.stopped.is_set)
        faulty.fault = None
        await rematch(person)
        await play_on([person])
        assert person.game["result"]["ending"] == "cards"


@pytest.mark.parametrize(("manner", "ending"), [("plain", "cards"), ("exits", "resigned")])
async def test_a_program_plays_two_games_at_once(server, manner, ending):
    async with online(server, f"exec:{PROGRAM} {manner}") as bot:
        people = [await challenge(server, bot) for _ in range(2)]
        await asyncio.gather(*(play_on([person]) for person in people))
        assert [person.game["result"]["ending"] for person in people] == [ending] * 2
        assert sum("exited with status 3" in line for line in bot.lines) == 2 * (manner == "exits")


async def test_it_outlives_a_restart_of_the_server_and_returns_after_its_own(serve):
    server = await serve()
    async with online(server) as bot:
        person = await challenge(server, bot)
        server = await serve(port=server.context.config.port)
        await eventually(lambda: "Online again." in bot.lines)
        await play_on([await server.join(person.code, person.guest)])
        person = await challenge(server, bot)
    async with online(server, token=bot.token) as bot:
        await play_on([person])
        assert person.game["result"]["left"] == []
    async with online(server, token=bot.token) as bot:
        await rematch(person)
        assert results(bot) == []


async def test_it_plays_through_a_tournament(server):
    made = await evening(server, 0, allow_bots=True, rounds=2, seats=3)
    async with (
        online(server, tournament=made.code.lower()),
        online(server, tournament=f"{server.url}/t/{made.code}"),
        online(server, "random", tournament=made.code) as last,
    ):
        for played in 1, 2:
            await made.do("next")
            await eventually(lambda played=played: len(results(last)) == played)
            finished = await made.until(lambda page: page["break_ms"] is not None or page["status"] == "finished")
        assert (finished["status"], finished["games"][0]["left"]) == ("finished", [])


async def test_it_plays_for_the_ladder_and_comes_to_a_table_that_it_is_invited_to(server, monkeypatch):
    monkeypatch.setattr("durak.server.bot_accounts.pairing.LEVELS", ("novice",))  # the others have to be compiled
    monkeypatch.setattr("durak.client.online.LADDER_SECONDS", 0.1)
    async with online(server, ladder=True) as bot:
        await eventually(lambda: results(bot))
        assert "Elektronik (novice)" in results(bot)[0]
        assert (await server.get(f"/api/bots/{bot.id}"))["ladder"]["games"] == 1
        await (person := await challenge(server, bot)).do("resign")
        host = await server.join(code := await server.room(person.guest, seats=3, bots=["greedy"]), person.guest)
        await (await enter(server, person.guest)).do("invite", player=bot.id, room=code)
        await host.until(lambda: None not in host.room["seats"])
        await host.do("start")
        await host.until(lambda: host.game)
        await play_on([host])
        await eventually(lambda: len(results(bot)) == 3)


async def test_it_catches_at_a_table_with_cheating_if_it_lists_that(server):
    class Watchful:
        catches = True

        def choose(self, view):
            calls = [move for move in view.cheating_moves if move.kind == "catch"]
            return calls[0] if calls else bots.create("greedy").choose(view)

    cheating = {"cheating": True}
    async with online(server) as honest, online(server, Watchful, rules=[Rules(cheating=True)]) as bot:
        assert await challenge(server, honest, options=cheating) is None
        person = await challenge(server, bot, options=cheating)
        await play_on([person], until=lambda game: game.get("last_catch"))
        assert person.game["last_catch"]["seat"] == 1 - person.seat


async def test_a_ban_ends_it(server):
    with pytest.raises(Refused, match="banned"):
        async with online(server) as bot:
            await server.ask(*action(bot, "ban"), by=await moderator(server))
            await eventually(bot.task.done)


async def test_the_manuals_examples_run(server, capsys):
    exec(re.search(r"```python\n(.*?)```", page("docs/bots-online.md"), re.DOTALL)[1], names := {})
    assert len((await names["play_one_game"](server.url)).places) == 2
    staying = asyncio.create_task(names["stay_online"](server.url))
    await eventually(lambda: "Greedy is online" in capsys.readouterr().out)
    staying.cancel()
    await asyncio.wait([staying])
