"""A room's WebSocket: one join, and then commands."""

import asyncio
import logging
import time
from contextlib import suppress

import msgspec
from aiohttp import WSCloseCode, WSMessage, web

from durak.protocol import commands as c
from durak.protocol.errors import CLOSE_FINAL, ERRORS, Refused
from durak.protocol.state import Pong
from durak.server.players import store as players
from durak.server.rooms import store
from durak.server.rooms.codes import read_code
from durak.server.rooms.guessing import counting_wrong_codes, is_guessing
from durak.server.rooms.live.client import Client
from durak.server.rooms.live.room import LiveRoom
from durak.server.rooms.registry import ROOMS
from durak.server.web import limits
from durak.server.web.context import CONTEXT, AppContext, address_of

routes = web.RouteTableDef()
logger = logging.getLogger("durak.sockets")

UNREADABLE = (msgspec.DecodeError, UnicodeError, RecursionError)
COMMAND_RATES = {c.Emote: limits.EMOTES, c.Hint: limits.HINTS}

_decode = msgspec.json.Decoder(c.ClientMessage).decode
_decode_id = msgspec.json.Decoder(c.Command).decode


@routes.get("/api/rooms/{code:[^/]+}/socket")
async def room_socket(request: web.Request) -> web.StreamResponse:
    context, registry = request.app[CONTEXT], request.app[ROOMS]
    context.limiter.spend(limits.SOCKETS, address_of(request))
    connection = Client(request, context.peers.server, context.outbox)
    if not connection.socket.can_prepare(request):
        raise Refused("bad_request", "This address is a WebSocket.")
    await connection.open(request)
    registry.connections.add(connection)
    try:
        if context.draining:
            connection.close(WSCloseCode.SERVICE_RESTART)
        with counting_wrong_codes(request):
            await _attend(request, connection)
    except Refused as refusal:
        context.metrics.refusals.labels(refusal.code).inc()
        passing = refusal.code == "rate_limited" or ERRORS[refusal.code][0] >= 500
        connection.dismiss(refusal, WSCloseCode.TRY_AGAIN_LATER if passing else CLOSE_FINAL)
    except ConnectionError:
        pass  # it went while being answered
    except Exception:
        logger.exception("A socket failed")
        connection.dismiss(Refused("internal"), WSCloseCode.INTERNAL_ERROR)
    finally:
        registry.connections.discard(connection)
    await connection.finish()
    return connection.socket


async def _attend(request: web.Request, connection: Client) -> None:
    context, registry = request.app[CONTEXT], request.app[ROOMS]
    if (join := await _first_message(connection)) is None:
        return
    connection.player = await context.database.read(players.by_token, join.token)
    connection.token, connection.auto_pass, connection.memory = join.token, join.auto_pass, join.memory
    code = read_code(request.match_info["code"])
    # A neighbour's guessing must not keep anybody from their own seat.
    if is_guessing(request) and not await context.database.read(store.is_seated, connection.player.id, code):
        raise Refused("rate_limited")
    if context.draining:
        return
    with registry.use(code) as live:
        try:
            await live.join(connection, join.watch, crowded=len(registry.rooms) > context.config.max_tables)
            # A task of its own, or each message would wake every coroutine between here and aiohttp, twice.
            await asyncio.create_task(_listen(connection, live, context))
        finally:
            await live.disconnect(connection)


async def _first_message(connection: Client) -> c.Join | None:
    try:
        async with asyncio.timeout(limits.JOIN_SECONDS):
            frame = await connection.receive()
    except TimeoutError:
        connection.close(WSCloseCode.TRY_AGAIN_LATER)
        return None
    if frame is None:
        return None
    if not isinstance(message := _read(frame), c.Join):
        raise Refused("join_first")
    return message


async def _listen(connection: Client, live: LiveRoom, context: AppContext) -> None:
    allowance, timed = limits.MessageAllowance(), context.config.metrics_port is not None
    while (frame := await connection.receive()) is not None:
        try:
            if context.limiter.enabled and not allowance.spend():
                raise Refused("rate_limited")
            if isinstance(message := _read(frame), c.Play):
                began = time.perf_counter()
                await live.handle(connection, message)
                if timed:
                    context.metrics.move_seconds.observe(time.perf_counter() - began)
            else:
                await _handle(message, connection, live, context.limiter)
        except Refused as refusal:
            context.metrics.refusals.labels(refusal.code).inc()
            connection.refuse(_id_in(frame), refusal)
            if allowance.refused >= limits.REFUSALS_BEFORE_CLOSING:
                connection.close(WSCloseCode.POLICY_VIOLATION)
            await asyncio.sleep(0)  # a refusal waits for nothing, so a stream of them would hog the loop


async def _handle(message: c.ClientMessage, connection: Client, live: LiveRoom, limiter: limits.Limiter) -> None:
    if isinstance(message, c.Ping):
        connection.send(Pong())
    elif isinstance(message, c.Join):
        raise Refused("bad_message", "This socket has joined already.")
    else:
        limiter.spend(COMMAND_RATES.get(type(message), limits.ROOM_CHANGES), connection.player.id)
        await live.handle(connection, message)


def _read(frame: WSMessage) -> c.ClientMessage:
    data = frame.data.encode() if isinstance(frame.data, str) else frame.data
    if len(data) > limits.MAX_MESSAGE_BYTES:
        raise Refused("too_large", f"A message can be at most {limits.MAX_MESSAGE_BYTES} bytes.")
    try:
        message: c.ClientMessage = _decode(data)
    except UNREADABLE as error:
        raise Refused("bad_message", f"The message could not be read: {error}") from None
    return message


def _id_in(frame: WSMessage) -> str | None:
    """Even a command that makes no sense is answered under its id."""
    with suppress(*UNREADABLE):
        return _decode_id(frame.data).id
    return None
