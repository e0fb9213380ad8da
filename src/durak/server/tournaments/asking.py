"""What the routes of tournaments and seasons do alike: who asks, about which code, and the answer."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from aiohttp import web
from sqlalchemy import Connection

from durak.protocol.errors import Refused
from durak.protocol.tournaments import Tournament
from durak.server.players import Player, player_of
from durak.server.rooms import is_guessing, read_code
from durak.server.tournaments import lists, store, views
from durak.server.tournaments.director import announce
from durak.server.web import limits
from durak.server.web.context import CONTEXT, address_of, answer

ONE = "/api/tournaments/{code:[^/]+}"


async def asker_of(request: web.Request) -> Player | None:
    return await player_of(request) if "Authorization" in request.headers else None


async def changer_of(request: web.Request) -> Player:
    player = await player_of(request)
    request.app[CONTEXT].limiter.spend(limits.TOURNAMENT_CHANGES, player.id)
    return player


def typed_code(request: web.Request, part: str = "code") -> str:
    """Empty if it can't be a code."""
    with suppress(Refused):
        return read_code(request.match_info[part])
    return ""


async def known_code(
    request: web.Request,
    player: Player | None,
    is_known: Callable[[Connection, str], bool] = store.is_known,
    takes_part: Callable[[Connection, str, str], bool] = lists.takes_part,
    unknown: str = "tournament_not_found",
) -> str:
    """The code in the address, if it is known. Wrong ones count against the same limit as rooms'."""
    context, code = request.app[CONTEXT], typed_code(request)
    # A neighbour's guessing must not keep anybody from their own tournament.
    if is_guessing(request) and (player is None or not await context.database.read(takes_part, code, player.id)):
        raise Refused("rate_limited")
    if not await context.database.read(is_known, code):
        context.limiter.spend(limits.WRONG_CODES, address_of(request))
        raise Refused(unknown)
    return code


async def page_of(request: web.Request, code: str, player: Player | None) -> Tournament:
    context = request.app[CONTEXT]
    snapshot = await context.database.read(views.snapshot, code, context.peers.alive, context.clock.now())
    return snapshot.tournament(snapshot.access(player), context.clock.now())


async def requested_page(request: web.Request) -> Tournament:
    player = await asker_of(request)
    return await page_of(request, await known_code(request, player), player)


async def changed_page(request: web.Request, change: Callable[..., None], *arguments: Any) -> web.Response:
    """Commits `change(connection, code, player, *arguments)`, and answers with the tournament as it then is."""
    context, player = request.app[CONTEXT], await changer_of(request)
    code = await known_code(request, player)
    await context.database.write(change, code, player, *arguments)
    announce(context, code)
    return answer(await page_of(request, code, player))
