import pytest

from durak.server.bot_accounts.pairing import SECONDS_BETWEEN_ELEKTRONIKS_GAMES, SECONDS_BETWEEN_GAMES
from tests.server.bot_accounts.helpers import challenged, online_bot
from tests.server.lobby.helpers import sit_down
from tests.server.tournaments.evenings import ban
from tests.server.visiting import ManualClock


@pytest.fixture
async def server(serve, monkeypatch):
    monkeypatch.setattr("durak.server.bot_accounts.pairing.LEVELS", ("novice",))  # the others have to be compiled
    return await serve(ManualClock())


async def queue(server, count):
    bots = []
    for number in range(count):
        bots.append(await online_bot(server, f"Bot {number}", ladder=True))
        server.context.clock.advance(1)
    return bots


async def tables(server, bots):
    return [(await server.ask("POST", "/api/me/bot/ladder", by=bot.guest))["room"] for bot in bots]


async def ladder(server):
    return {entrant["name"]: entrant for entrant in (await server.get("/api/bots/ladder"))["entrants"]}


async def test_only_the_ladders_own_games_move_its_ratings(server):
    first, second = await queue(server, 2)
    await (await challenged(server, first, second))[0].do("resign")
    assert await ladder(server) == {}

    room, none = await tables(server, [first, second])
    [seat] = await sit_down(server, room, [first])
    assert (none, seat.room["seats"][1]["bot"]) == (None, "novice")
    await seat.do("leave")
    rated = await ladder(server)
    assert list(rated) == ["novice", "Bot 0"]
    assert rated["novice"]["rating"] > 1500 > rated["Bot 0"]["rating"]

    server.context.clock.advance(SECONDS_BETWEEN_GAMES)
    [room] = set(await tables(server, [first, second]))
    seats = await sit_down(server, room, [first, second])
    await seats[1].do("resign")
    for each in seats:
        await each.do("ready")
    await seats[1].do("resign")
    after = await ladder(server)
    assert {name: each["games"] for name, each in after.items()} == {"novice": 1, "Bot 0": 2, "Bot 1": 1}
    assert after["Bot 0"]["rating"] > rated["Bot 0"]["rating"]
    assert after["Bot 0"]["uncertainty"] < rated["Bot 0"]["uncertainty"] < 500
    assert (await server.get(f"/api/bots/{first.id}"))["ladder"]["rating"] == after["Bot 0"]["rating"]
    assert await tables(server, [first, second]) == [None, None]

    await ban(server, first.guest)
    await server.ask("DELETE", "/api/me", by=second.guest)
    assert list(await ladder(server)) == ["novice"]


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
async def test_more_bots_get_no_more_of_the_servers_time(server):
    bots, unwilling, with_elektronik = await queue(server, 9), await online_bot(server), []
    for _ in range(SECONDS_BETWEEN_ELEKTRONIKS_GAMES // SECONDS_BETWEEN_GAMES + 1):
        seated = {bot: room for bot, room in zip(bots, await tables(server, bots), strict=True) if room}
        assert await tables(server, [unwilling]) == [None]
        [room] = set(seated.values())
        with_elektronik.append(len(seated) == 1)
        await server.registry.leave(room, next(iter(seated)).id)  # which calls the table off
        server.context.clock.advance(SECONDS_BETWEEN_GAMES - 1)
        assert not any(await tables(server, bots))
        server.context.clock.advance(1)
    assert with_elektronik == [True, False, False, False, True]
    assert await ladder(server) == {}
