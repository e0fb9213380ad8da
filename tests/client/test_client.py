import asyncio
import re
import sys
from pathlib import Path

import pytest

from durak import bots
from durak.client import Client, Refused
from durak.server.games.store import load_game
from tests.server.visiting import eventually


class Recorder:
    def __init__(self):
        self.views = []

    def choose(self, view):
        self.views.append(view)
        return bots.create("greedy").choose(view)


@pytest.mark.parametrize("preset", ["classic", "transfer", "durok"])
async def test_a_remote_bot_gets_the_very_views_that_a_local_one_would(server, preset):
    bot = Recorder()
    async with Client(server.url, name="Host") as host, Client(server.url) as guest:
        code = await host.create_room(preset, seats=4, bots=["greedy", "greedy"])
        watcher = await server.join(code, watch=True)
        results = await asyncio.gather(
            host.play(code, bots.create("random")), guest.play(f"{server.url}/r/{code}", bot)
        )
    await watcher.until(lambda: watcher.game and watcher.game["result"])
    played = (await server.context.database.read(load_game, watcher.game["id"])).play.game()
    assert results == [played.result] * 2
    game = played.rewound()
    for view in bot.views:
        for seat, move in played.history[len(game.history) : len(view.history)]:
            game.play(move, seat)
        assert view == game.view(3)
    assert bot.views


async def test_playing_again_plays_the_rematch(server):
    async with Client(server.url) as client:
        code, bot = await client.create_room(bots=["greedy"]), bots.create("greedy")
        for _ in range(2):
            await client.play(code, bot)
    assert (await server.ask("GET", "/api/me", by=client))["games"] == 2


async def test_the_client_rides_out_a_restart(serve):
    server, bot = await serve(pace=0.02), Recorder()
    async with Client(server.url) as client:
        playing = asyncio.create_task(client.play(await client.create_room(bots=["greedy"]), bot))
        await eventually(lambda: len(bot.views) > 2)
        assert not playing.done()
        await serve(port=server.context.config.port)
        assert len((await playing).places) == 2


async def test_what_goes_wrong_is_raised_with_its_reason(server):
    class Stubborn:
        def choose(self, view):
            return None

    full = (await server.table(2, start=False))[0].code
    async with Client(server.url, patience=0) as client:
        for code, reason in [("AAAAAA", "room_not_found"), (full, "room_full")]:
            with pytest.raises(Refused) as refusal:
                await client.play(code, Stubborn())
            assert refusal.value.code == reason
        with pytest.raises(Refused, match="36"):
            await client.create_room(seats=7)
        with pytest.raises(ValueError, match="legal moves are"):
            await client.play(await client.create_room(bots=["greedy"]), Stubborn())


async def test_the_example_in_the_manual_plays_a_game(server):
    manual = (Path(__file__).parents[2] / "docs/protocol.md").read_text(encoding="utf-8")
    example = re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1].replace("http://127.0.0.1:8000", server.url)
    process = await asyncio.create_subprocess_exec(sys.executable, "-c", example, stdout=asyncio.subprocess.PIPE)
    assert b"Result(losers=" in (await process.communicate())[0]
