"""A room's WebSocket: one join, and then commands."""

import asyncio
import time
from collections.abc import Awaitable
from functools import partial

import msgspec
from aiohttp import web

from durak.protocol import commands as c
from durak.protocol.errors import Refused
from durak.protocol.state import ServerMessage
from durak.server import players
from durak.server.rooms.busy import check_return
from durak.server.rooms.codes import read_code
from durak.server.rooms.guessing import counting_wrong_codes, is_guessing
from durak.server.rooms.listing import is_seated
from durak.server.rooms.live.client import Client, identify
from durak.server.rooms.live.room import LiveRoom
from durak.server.rooms.registry import ROOMS
from durak.server.web import limits, sockets
from durak.server.web.context import CONTEXT, AppContext
from durak.server.web.operations import Operation, Socket
from durak.table.caller import Caller

routes = web.RouteTableDef()

COMMAND_RATES = {c.Emote: limits.EMOTES, c.Hint: limits.HINTS}

_decode = msgspec.json.Decoder(c.ClientMessage).decode


@routes.get("/api/rooms/{code:[^/]+}/socket")
@Operation("A room's WebSocket", answer=Socket(c.ClientMessage, ServerMessage))
async def room_socket(request: web.Request) -> web.StreamResponse:
    registry, connection = request.app[ROOMS], Client(request, request.app[CONTEXT].peers.server)
    async with sockets.accepted(request, connection):
        registry.connections.add(connection)
        try:
            with counting_wrong_codes(request):
                await _attend(request, connection)
        finally:
            registry.connections.discard(connection)
    return connection.socket


async def _attend(request: web.Request, connection: Client) -> None:
    context, registry = request.app[CONTEXT], request.app[ROOMS]
    join = await sockets.read_join(connection, _decode, c.Join)
    connection.player, connection.blocks = await context.database.read(identify, join.token)
    connection.caller = Caller(connection.player.id, connection.id, join.auto_pass, join.sealed or "")
    connection.memory = join.memory
    code = read_code(request.match_info["code"])
    # A neighbour's guessing must not keep anybody from their own seat.
    if is_guessing(request) and not await context.database.read(is_seated, connection.player.id, code):
        raise Refused("rate_limited")
    if not join.watch:
        await context.database.read(check_return, connection.player.id, code, context.clock.now())
    if context.draining:
        return
    with registry.counting_socket(connection.player.id), registry.use(code) as live:
        try:
            await live.join(connection, join.watch, crowded=len(registry.rooms) > context.config.max_tables)
            handle = partial(_handle, context, live, connection)
            # In a task of its own, a message does not have to wake all the middleware that waits for this request.
            await asyncio.create_task(sockets.handle_commands(request, connection, _decode, handle))
        finally:
            await live.disconnect(connection)


def _handle(context: AppContext, live: LiveRoom, connection: Client, message: c.Join | c.Command) -> Awaitable[None]:
    if isinstance(message, c.Join):
        raise Refused("bad_message", "This socket has joined already.")
    if not isinstance(message, c.Play):
        return _handle_within_limits(context, live, connection, message)
    handling = live.handle(connection, message)
    return handling if context.config.metrics_port is None else _timed(context, handling)


async def _timed(context: AppContext, move: Awaitable[None]) -> None:
    began = time.perf_counter()
    await move
    context.metrics.move_seconds.observe(time.perf_counter() - began)


async def _handle_within_limits(context: AppContext, live: LiveRoom, connection: Client, command: c.Command) -> None:
    context.limiter.spend(COMMAND_RATES.get(type(command), limits.ROOM_CHANGES), connection.player.id)
    if isinstance(command, c.Emote):
        await context.database.read(players.refuse_if_muted, connection.player.id, context.clock.now())
    await live.handle(connection, command)
