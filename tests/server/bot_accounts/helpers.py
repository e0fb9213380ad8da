"""Bot accounts, as plain JSON."""

from tests.server.lobby.helpers import enter, sit_down
from tests.server.visiting import Guest


async def bot_account(server, name="Thrifty", **description):
    bot = Guest(**await server.ask("POST", "/api/bots", {"name": name}))
    await server.ask("PUT", "/api/me/bot", description, by=bot)
    return bot


async def online_bot(server, name="Thrifty", **description):
    """Its lobby socket."""
    return await enter(server, await bot_account(server, name, **description))


async def challenged(server, person, bot):
    """Their sockets at the table, with the person's first."""
    await person.do("challenge", player=bot.id, preset="classic")
    await bot.until(lambda: bot.state["challenges"])
    code = (await bot.do("accept", challenge=bot.state["challenges"][0]["id"]))["room"]
    return await sit_down(server, code, [person, bot])


async def names_online(server, **options):
    return [bot["name"] for bot in (await server.get("/api/bots", **options))["bots"]]
