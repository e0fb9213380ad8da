import pytest

from tests.databases import query
from tests.server.telegram.standing_in import GROUP, init_data, person, start_parameter
from tests.server.visiting import Guest

ANNA, BORIS, VERA = person(1, "Anna"), person(2, "Boris"), person(3, "Vera")

on_sqlite = pytest.mark.parametrize("database", ["sqlite"], indirect=True)


def launching(user, **body):
    """The arguments of a request to sign in."""
    return "POST", "/api/sessions/telegram", {"init_data": init_data(user), **body}


async def launch(server, user, **body):
    return Guest(**await server.ask(*launching(user, **body)))


async def connecting(server, user, guest):
    """The arguments of a request to connect that profile."""
    url = (await server.ask("POST", "/api/me/telegram/link", by=guest))["url"]
    secret = url.removeprefix("https://t.me/durak_bot?startapp=connect_")
    return "POST", "/api/sessions/telegram/link", {"init_data": init_data(user), "secret": secret, "player": guest.id}


async def tied_by(server, telegram, database, user=ANNA, **body):
    """Returns the session of the owner who has tied the site to the group."""
    owner = await launch(server, user, **body)
    query(database, f"UPDATE players SET role = 'owner' WHERE id = '{owner.id}'")
    await telegram.answer_to(user, "/start@durak_bot tie")
    return owner


async def duel(server, telegram, winner, loser, chat=GROUP):
    """A game at a new table of the group, which the loser resigns. Returns its message and the sockets."""
    message = await telegram.answer_to(winner, "/durak", chat)
    code = start_parameter(message).removeprefix("r_")
    sockets = [await server.join(code, await launch(server, user)) for user in (winner, loser)]
    await sockets[0].do("start")
    await sockets[1].do("resign")
    return message, sockets
