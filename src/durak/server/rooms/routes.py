"""Making, finding and sharing rooms."""

from aiohttp import web

from durak.protocol.errors import Refused
from durak.protocol.http import Invite, NewRoom, OpenTables, RoomCode, RoomSummary
from durak.server.bots.pool import INSTANT
from durak.server.events import PlayerChanged, PlayerLeaving
from durak.server.players import apart_from_caller, player_of
from durak.server.rooms import listing, socket, store
from durak.server.rooms.busy import refuse_if_playing
from durak.server.rooms.codes import read_code
from durak.server.rooms.guessing import counting_wrong_codes, is_guessing
from durak.server.rooms.registry import ROOMS, RoomRegistry
from durak.server.rooms.sweeper import Sweeper
from durak.server.web import limits
from durak.server.web.context import CONTEXT, address_of, answer, body_of, invite_to
from durak.server.web.operations import Operation

routes = web.RouteTableDef()


def setup(app: web.Application) -> None:
    context = app[CONTEXT]
    app[ROOMS] = registry = RoomRegistry(context)
    app.add_routes([*routes, *socket.routes])
    app.on_shutdown.append(lambda _: registry.drain())
    context.peers.on_lost.append(registry.servers_lost)
    context.loops.append(registry.poll_logs)
    context.loops.append(Sweeper(context, registry).run)
    context.events.after_commit(PlayerLeaving, lambda event: registry.expel(event.player))
    context.events.after_commit(PlayerChanged, lambda event: registry.refresh_player(event.player))
    context.cleaners["rooms"] = store.delete_expired
    context.metrics.gauge("durak_tables", "Rooms in memory", lambda: len(registry.rooms))


@routes.post("/api/rooms")
@Operation("Open a room as its host", token=True, body=NewRoom, answer=RoomCode)
async def create_room(request: web.Request) -> web.Response:
    context, player = request.app[CONTEXT], await player_of(request)
    order = await body_of(request, NewRoom)
    context.limiter.spend(limits.OWN_ROOMS, player.id)
    context.limiter.spend(limits.NEW_ROOMS, address_of(request))
    if order.position and any(bot not in INSTANT for bot in order.bots):
        await refuse_if_playing(context, player.id)  # or they could give a bot their own hand, and copy its move
    return answer(RoomCode(await request.app[ROOMS].create(player.id, order)))


@routes.get("/api/rooms")
@Operation("The public rooms with a free seat", token="optional", answer=OpenTables)
async def open_tables(request: web.Request) -> web.Response:
    context = request.app[CONTEXT]
    rows = await context.database.read(listing.open_tables, context.clock.now(), await apart_from_caller(request))
    return answer(OpenTables(list(map(listing.summary_of, rows))))


@routes.get("/api/me/rooms")
@Operation("The tables at which this player has a seat", token=True, answer=OpenTables)
async def own_tables(request: web.Request) -> web.Response:
    context, player = request.app[CONTEXT], await player_of(request)
    rows = await context.database.read(listing.tables_of, player.id, context.clock.now())
    return answer(OpenTables(list(map(listing.summary_of, rows))))


@routes.get("/api/rooms/{code:[^/]+}")
@Operation("A room's settings and free seats", answer=RoomSummary)
async def get_room(request: web.Request) -> web.Response:
    return answer(listing.summary_of(await _find(request)))


@routes.get("/api/rooms/{code:[^/]+}/invite")
@Operation("A room's link and QR code", answer=Invite)
async def get_invite(request: web.Request) -> web.Response:
    code = (await _find(request)).code
    return answer(invite_to(request, f"/r/{code}"))


async def _find(request: web.Request) -> listing.RoomRow:
    context = request.app[CONTEXT]
    if is_guessing(request):
        raise Refused("rate_limited")
    with counting_wrong_codes(request):
        return await context.database.read(
            listing.find_room, read_code(request.match_info["code"]), context.clock.now()
        )
