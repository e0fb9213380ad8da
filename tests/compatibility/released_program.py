"""A program written against the first release. It runs on a frozen client, against the server at the given address."""

import asyncio
import sys
from contextlib import AsyncExitStack

import aiohttp
from msgspec import json

import durak
from durak import bots
from durak.client import Client
from durak.protocol import commands, errors, http, replays, state


class Thrower:
    """Also throws in out of turn, so that moves race."""

    def choose(self, view):
        view.refusals()  # rebuilds the whole position from what the server sent
        plays = [move for move in view.legal_moves if move.cards]
        return bots.create("greedy").choose(view) if view.turn == view.seat else next(iter(plays), None)


async def rematches(url):
    tables = [
        {"preset": "classic"},
        {"preset": "foursome", "options": {"transfer": True, "deck": 24}, "stake": True},
        {"preset": "transfer", "seats": 4, "bots": ["greedy", "greedy"]},
        {"preset": "durok", "seats": 3, "bots": ["greedy"], "options": {"deck": 24}},
        {"preset": "traditional", "private": False, "turn_seconds": None},
    ]
    async with Client(url, name="Host") as host, Client(url) as guest:
        for table in tables:
            code = await host.create_room(**table)
            for _ in range(2):
                ours, theirs = await asyncio.gather(host.play(code, Thrower()), guest.play(code, Thrower()))
                assert ours == theirs
                print(ours)


async def routes(url):
    """Asks every route, and reads its answer as the release's type."""
    async with AsyncExitStack() as stack:
        web, headers = await stack.enter_async_context(aiohttp.ClientSession(url)), {}

        async def ask(route, kind=None, status=None, **body):
            async with web.request(*route.split(), headers=headers, **body) as response:
                content = await response.read()
            assert response.status == status if status else response.ok, (route, response.status, content)
            print(route, response.status)
            return json.decode(content, type=kind) if kind else content

        await ask("GET /healthz")
        token = (await ask("POST /api/players", http.Session, json={"name": "Anna"})).token
        headers["Authorization"] = f"Bearer {token}"
        client = await stack.enter_async_context(Client(url, token=token))
        await client.play(await client.create_room(bots=["greedy"]), Thrower())
        await ask("PATCH /api/me", http.Me, json={"name": "Anya"})
        player = (await ask("GET /api/me", http.Me)).id
        await ask(f"GET /api/players/{player}", http.Profile)
        for by in ("all", "month", "skill"):
            await ask(f"GET /api/ranking?by={by}", http.Ranking)

        game = (await ask(f"GET /api/players/{player}/games", replays.GameList)).games[0].id
        await ask(f"GET /api/players/{player}/games?before={game}", replays.GameList)
        await ask(f"GET /api/games/{game}", replays.Replay)
        await ask(f"GET /api/games/{game}/deal", replays.RevealedDeal)
        record = await ask(f"GET /api/games/{game}/record")
        assert b"format = 1\n" in record
        await ask("POST /api/replays", replays.Replay, data=record)
        await ask("POST /api/reviews", replays.RecordProblem, 400, data=b"no record")

        room = {"preset": "classic", "seats": 3, "private": False}
        code = (await ask("POST /api/rooms", http.RoomCode, json=room)).code
        async with web.ws_connect(f"/api/rooms/{code}/socket") as socket:
            await send_every_command(socket, token)
            await ask("GET /api/rooms", http.OpenTables)
            await ask(f"GET /api/rooms/{code}", http.RoomSummary)
            await ask(f"GET /api/rooms/{code}/invite", http.Invite)
            await answer_to(socket, commands.Leave("leave"))

        credentials = {"username": "anna", "password": "correct horse"}
        await ask("POST /api/me/account", http.Me, json=credentials)
        await ask("DELETE /api/sessions", status=204)
        assert (await ask("GET /api/me", errors.Problem, 401)).code == "bad_token"
        headers["Authorization"] = f"Bearer {(await ask('POST /api/sessions', http.Session, json=credentials)).token}"
        await ask("DELETE /api/me", status=204)


async def send_every_command(socket, token):
    await socket.send_str(json.encode(commands.Join(token, auto_pass=True)).decode())
    await socket.send_str(json.encode(commands.Ping()).decode())
    for command, refusal in [
        (commands.Configure("1", commands.Settings("durok", 4, False)), None),
        (commands.SetBot("2", 1, "greedy"), None),
        (commands.Swap("3", 1, 2), None),
        (commands.Sit("4", 3), None),
        (commands.AutoPass("5", False), None),
        (commands.Emote("6", "hello"), None),
        (commands.Remove("7", 1), "bad_seat"),
        (commands.Start("8"), "seats_empty"),
        (commands.Rematch("9"), "not_finished"),
        (commands.Reopen("10"), "not_finished"),
        (commands.Gather("11"), "nothing_to_gather"),
        (commands.Resume("12"), None),
        (commands.Hint("13"), "not_playing"),
        (commands.Done("14", "game", 1), "not_playing"),
        (commands.Play("15", "game", 1, "take"), "not_playing"),
    ]:
        answer = await answer_to(socket, command)
        assert getattr(answer, "code", None) == refusal, (command, answer)


async def answer_to(socket, command):
    await socket.send_str(json.encode(command).decode())
    while True:
        message = json.decode(await socket.receive_str(), type=state.ServerMessage)
        if isinstance(message, errors.Error) or getattr(message, "ack", None) == command.id:
            return message


if __name__ == "__main__":
    assert "client.zip" in durak.__file__
    asyncio.run({"rematches": rematches, "routes": routes}[sys.argv[1]](sys.argv[2]))
