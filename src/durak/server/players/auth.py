"""Who is asking, and whether they still may."""

import asyncio
from contextlib import suppress

from aiohttp import web

from durak.protocol.errors import Refused
from durak.server.cluster.topics import PLAYERS
from durak.server.events import PlayerChanged
from durak.server.players import store
from durak.server.players.sessions import hash_of
from durak.server.web.callers import CALLER, Player
from durak.server.web.connection import Connection
from durak.server.web.context import CONTEXT, AppContext


def token_of(request: web.Request) -> str:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    if scheme.lower() != "bearer":
        raise Refused("bad_token", "Send the header `Authorization: Bearer TOKEN`.")
    return token.strip()


def session_of(request: web.Request) -> str:
    """The key of its row in `tokens`, for what should end when the player signs out."""
    return hash_of(token_of(request))


async def player_of(request: web.Request) -> Player:
    if CALLER not in request:
        request[CALLER] = await request.app[CONTEXT].database.read(store.by_token, token_of(request))
    return request[CALLER]


async def announce_change(context: AppContext, player: str) -> None:
    """Tells every server that a profile was renamed or deleted, or that some of its sessions have ended."""
    context.topics.publish(PLAYERS, player, here=False)
    await context.events.announce(PlayerChanged(player))


async def follow_changes(context: AppContext) -> None:
    """Announces here what other servers have announced."""
    changed: asyncio.Queue[str] = asyncio.Queue()
    context.topics.subscribe(PLAYERS, changed.put_nowait)
    while True:
        if player := await changed.get():
            with suppress(Refused):
                await context.events.announce(PlayerChanged(player))


async def close_if_revoked(context: AppContext, socket: Connection) -> None:
    """For a listener of `PlayerChanged` to call on each of that player's sockets."""
    try:
        await context.database.read(store.by_token, socket.token)
    except Refused as refusal:
        if refusal.code in ("bad_token", "banned", "bots_off"):
            socket.dismiss(refusal)
