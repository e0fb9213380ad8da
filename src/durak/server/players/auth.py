"""Who is asking."""

from aiohttp import web

from durak.protocol.errors import Refused
from durak.server.players import store
from durak.server.web.context import CONTEXT


def token_of(request: web.Request) -> str:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    if scheme.lower() != "bearer":
        raise Refused("bad_token", "Send the header `Authorization: Bearer TOKEN`.")
    return token.strip()


async def player_of(request: web.Request) -> store.Player:
    return await request.app[CONTEXT].database.read(store.by_token, token_of(request))
