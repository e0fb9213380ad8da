"""What every route has to hand, and the few things that each of them does."""

import asyncio
from collections.abc import Callable, Coroutine
from dataclasses import dataclass, field
from typing import Any, TypeVar

import msgspec
import segno
from aiohttp import web
from yarl import URL

from durak.protocol.errors import Refused
from durak.protocol.http import Invite
from durak.server import network
from durak.server.bots.pool import BotPool
from durak.server.clock import Clock
from durak.server.cluster.peers import Peers
from durak.server.cluster.topics import Topics
from durak.server.config import Config
from durak.server.db.database import Database
from durak.server.events import Events
from durak.server.ops.housekeeping import Cleaner
from durak.server.ops.metrics import Metrics
from durak.server.web.connection import Connection, Outbox
from durak.server.web.limits import BODY_SECONDS, MAX_REQUEST_BYTES, Limiter

T = TypeVar("T")

UNREADABLE = (msgspec.DecodeError, UnicodeError, RecursionError)  # what decoding a client's JSON can raise


@dataclass
class AppContext:
    """What every feature shares. A feature keeps its own objects on the app, under an `AppKey` of its own."""

    config: Config
    clock: Clock
    database: Database
    peers: Peers
    topics: Topics
    pool: BotPool
    limiter: Limiter
    metrics: Metrics
    events: Events = field(default_factory=Events)
    cleaners: dict[str, Cleaner] = field(default_factory=dict)
    loops: list[Callable[[], Coroutine[Any, Any, None]]] = field(default_factory=list)  # each runs while it serves
    connections: set[Connection] = field(default_factory=set)  # every open socket, of any feature
    outbox: Outbox = field(default_factory=Outbox)
    draining: bool = False  # the server is stopping, and takes no new sockets


CONTEXT = web.AppKey("context", AppContext)


def address_of(request: web.Request) -> str:
    forwarded = request.headers.getall("X-Forwarded-For", [])
    return network.client_address(request.remote or "", forwarded, request.app[CONTEXT].config.trusted_proxies)


def is_secure(request: web.Request) -> bool:
    """Whether the browser uses HTTPS. The server itself speaks plain HTTP, behind a proxy."""
    config = request.app[CONTEXT].config
    forwarded = bool(config.trusted_proxies) and request.headers.get("X-Forwarded-Proto") == "https"
    return forwarded or request.headers.get("Origin", "").startswith("https:")


def origin_for_guests(request: web.Request) -> tuple[str, bool]:
    """The address for a link to share, and whether it works on this machine alone."""
    config = request.app[CONTEXT].config
    if config.public_url:
        return config.public_url, False
    try:
        used = URL.build(scheme="https" if is_secure(request) else "http", authority=request.host)
    except ValueError:
        raise Refused("bad_request", "The Host header could not be read.") from None
    if not (network.is_loopback(used.host or "") or network.is_everywhere(used.host or "")):
        return str(used), False
    shared = network.shared_host(config.host)
    return str(used.with_host(shared) if shared else used), shared is None


def invite_to(request: web.Request, path: str) -> Invite:
    origin, local_only = origin_for_guests(request)
    qr = segno.make_qr(origin + path).svg_data_uri(light="#fff", border=2, omitsize=True)
    return Invite(origin + path, qr, local_only)


async def body_of(request: web.Request, shape: type[T]) -> T:
    try:
        return msgspec.json.decode(await bytes_of(request, MAX_REQUEST_BYTES) or b"{}", type=shape)
    except UNREADABLE as error:
        raise Refused("bad_request", f"The request could not be read: {error}") from None


async def bytes_of(request: web.Request, most: int) -> bytes:
    if (request.content_length or 0) > most:
        raise web.HTTPRequestEntityTooLarge(most, request.content_length or 0)
    try:
        async with asyncio.timeout(BODY_SECONDS):
            return await request.clone(client_max_size=most + 1).read()
    except TimeoutError:
        raise Refused("bad_request", "The request's body did not arrive.") from None
    except (web.RequestPayloadError, ConnectionError) as error:
        raise Refused("bad_request", f"The request could not be read: {error}") from None


def answer(body: object, status: int = 200) -> web.Response:
    return web.Response(body=msgspec.json.encode(body), status=status, content_type="application/json")
