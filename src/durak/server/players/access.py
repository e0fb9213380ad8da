"""Holds each request to what its route's `Operation` declares: a token, a role, and membership."""

from aiohttp import web
from aiohttp.typedefs import Handler

from durak.protocol.errors import Refused
from durak.server import site
from durak.server.players.auth import player_of
from durak.server.web.callers import STRANGER
from durak.server.web.context import CONTEXT
from durak.server.web.operations import OPERATIONS, Operation, Socket

UNDECLARED = Operation("A route that declares nothing is closed to strangers too", answer=None)


@web.middleware
async def check_access(request: web.Request, handler: Handler) -> web.StreamResponse:
    """The role is read with the token each time, so one that is taken away ends at once on every server."""
    if not request.path.startswith("/api/"):
        return await handler(request)
    operation = OPERATIONS.get(request.match_info.handler, UNDECLARED)
    if operation.token is True:
        player = await player_of(request)
        if operation.role == "owner" and player.role != "owner":
            raise Refused("not_owner")
        if operation.role and not player.is_staff:
            raise Refused("not_staff")
    elif await request.app[CONTEXT].database.read(site.is_members_only):
        try:
            await player_of(request)
        except Refused as refusal:
            # A socket shows its token later, in its join.
            if not (operation.public or isinstance(operation.answer, Socket)):
                raise Refused("members_only") if refusal.code == "bad_token" else refusal from None
            request[STRANGER] = True
    return await handler(request)
