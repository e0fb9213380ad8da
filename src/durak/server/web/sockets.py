"""What every kind of socket does alike: the handshake, a first `join`, and then commands within their limits."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from typing import Annotated, Protocol, TypeVar

import msgspec
from aiohttp import WSCloseCode, web

from durak.protocol.commands import Ping
from durak.protocol.errors import CLOSE_FINAL, ERRORS, Refused
from durak.protocol.state import Pong
from durak.server.web import limits
from durak.server.web.connection import Connection
from durak.server.web.context import CONTEXT, UNREADABLE, address_of

Message = TypeVar("Message")
logger = logging.getLogger("durak.sockets")


class HasId(msgspec.Struct):
    id: Annotated[str, msgspec.Meta(min_length=1, max_length=128)]


_decode_id = msgspec.json.Decoder(HasId).decode


class HasToken(Protocol):
    token: str


Join = TypeVar("Join", bound=HasToken)


@asynccontextmanager
async def accepted(request: web.Request, connection: Connection) -> AsyncIterator[None]:
    """Keeps the socket open for the block. A `Refused` from the block is sent to the client, and closes it."""
    context = request.app[CONTEXT]
    context.limiter.spend(limits.SOCKETS, address_of(request))
    if not connection.socket.can_prepare(request):
        raise Refused("bad_request", "This address is a WebSocket.")
    await connection.open(request, context.outbox)
    context.connections.add(connection)
    try:
        if context.draining:
            connection.close(WSCloseCode.SERVICE_RESTART)
        yield
    except Refused as refusal:
        context.metrics.refusals.labels(refusal.code).inc()
        temporary = refusal.code == "rate_limited" or ERRORS[refusal.code][0] >= 500
        connection.dismiss(refusal, WSCloseCode.TRY_AGAIN_LATER if temporary else CLOSE_FINAL)
    except ConnectionError:
        pass  # the client has gone
    except Exception:
        logger.exception("A socket failed")
        connection.dismiss(Refused("internal"), WSCloseCode.INTERNAL_ERROR)
    finally:
        context.connections.discard(connection)
        await connection.finish()


async def read_join(connection: Connection, decode: Callable[[bytes], object], kind: type[Join]) -> Join:
    """The first message, which has to be of that kind. If none comes, it ends the `accepted` block."""
    data = None
    with suppress(TimeoutError):
        async with asyncio.timeout(limits.JOIN_SECONDS):
            data = await connection.receive()
    if data is None:
        connection.close(WSCloseCode.TRY_AGAIN_LATER)
        raise ConnectionAbortedError
    if not isinstance(message := _read(data, decode), kind):
        raise Refused("join_first")
    if connection.needs_token and not message.token:
        raise Refused("members_only")
    connection.token = message.token
    return message


async def handle_commands(
    request: web.Request,
    connection: Connection,
    decode: Callable[[bytes], Message],
    handle: Callable[[Message], Awaitable[None]],
) -> None:
    """Handles one message at a time until the socket closes. A `Refused` is answered under the command's id."""
    context, allowance = request.app[CONTEXT], limits.MessageAllowance()
    while (data := await connection.receive()) is not None:
        try:
            if context.limiter.enabled and not allowance.spend():
                raise Refused("rate_limited")
            if isinstance(message := _read(data, decode), Ping):
                connection.send(Pong())
            else:
                await handle(message)
        except Refused as refusal:
            context.metrics.refusals.labels(refusal.code).inc()
            connection.refuse(_id_in(data), refusal)
            if allowance.refused >= limits.REFUSALS_BEFORE_CLOSING:
                connection.close(WSCloseCode.POLICY_VIOLATION)
            await asyncio.sleep(0)  # a refusal waits for nothing, so a stream of them would hog the loop


def _read(data: bytes, decode: Callable[[bytes], Message]) -> Message:
    if len(data) > limits.MAX_MESSAGE_BYTES:
        raise Refused("too_large", f"A message can be at most {limits.MAX_MESSAGE_BYTES} bytes.")
    try:
        return decode(data)
    except UNREADABLE as error:
        raise Refused("bad_message", f"The message could not be read: {error}") from None


def _id_in(data: bytes) -> str | None:
    """Even a command that makes no sense is answered under its id."""
    with suppress(*UNREADABLE):
        return _decode_id(data).id
    return None
