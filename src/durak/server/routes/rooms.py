"""Making, finding and sharing rooms."""

from collections.abc import Iterator
from contextlib import contextmanager

import segno
from aiohttp import web
from yarl import URL

from durak.protocol.errors import Refused
from durak.protocol.http import Invite, NewRoom, OpenTables, RoomCode, RoomSummary
from durak.server import limits, network
from durak.server.codes import read_code
from durak.server.site import SITE, address_of, answer, body_of, player_of
from durak.server.storage import rooms

routes = web.RouteTableDef()


@routes.post("/api/rooms")
async def create_room(request: web.Request) -> web.Response:
    site, player = request.app[SITE], await player_of(request)
    order = await body_of(request, NewRoom)
    site.limiter.spend(limits.OWN_ROOMS, player.id)
    site.limiter.spend(limits.NEW_ROOMS, address_of(request))
    return answer(RoomCode(await site.hub.create(player.id, order)))


@routes.get("/api/rooms")
async def open_tables(request: web.Request) -> web.Response:
    site = request.app[SITE]
    return answer(OpenTables(await site.database.read(rooms.open_tables, site.clock.now())))


@routes.get("/api/rooms/{code:[^/]+}")
async def get_room(request: web.Request) -> web.Response:
    return answer(await _find(request))


@routes.get("/api/rooms/{code:[^/]+}/invite")
async def get_invite(request: web.Request) -> web.Response:
    code = (await _find(request)).code
    origin, local_only = origin_for_guests(request)
    url = f"{origin}/r/{code}"
    return answer(Invite(url, segno.make_qr(url).svg_data_uri(light="#fff", border=2, omitsize=True), local_only))


@contextmanager
def counting_wrong_codes(request: web.Request) -> Iterator[None]:
    try:
        yield
    except Refused as refusal:
        if refusal.code == "room_not_found":
            request.app[SITE].limiter.spend(limits.WRONG_CODES, address_of(request))
        raise


def is_guessing(request: web.Request) -> bool:
    """After too many wrong codes the right ones are refused too, or the limit would protect nothing."""
    return request.app[SITE].limiter.is_spent(limits.WRONG_CODES, address_of(request))


async def _find(request: web.Request) -> RoomSummary:
    site = request.app[SITE]
    if is_guessing(request):
        raise Refused("rate_limited")
    with counting_wrong_codes(request):
        return await site.database.read(rooms.summary, read_code(request.match_info["code"]), site.clock.now())


def origin_for_guests(request: web.Request) -> tuple[str, bool]:
    """The address for a link to share, and whether it works on this machine alone."""
    config = request.app[SITE].config
    if config.public_url:
        return config.public_url, False
    secure = bool(config.trusted_proxies) and request.headers.get("X-Forwarded-Proto") == "https"
    try:
        used = URL.build(scheme="https" if secure else "http", authority=request.host)
    except ValueError:
        raise Refused("bad_request", "The Host header could not be read.") from None
    if not (network.is_loopback(used.host or "") or network.is_everywhere(used.host or "")):
        return str(used), False
    shared = network.shared_host(config.host)
    return str(used.with_host(shared) if shared else used), shared is None
