"""What every route has to hand, and the few things that each of them does."""

import asyncio
from dataclasses import dataclass
from typing import TypeVar

import msgspec
from aiohttp import web

from durak.protocol.errors import Refused
from durak.server import network
from durak.server.botpool import BotPool
from durak.server.clock import Clock
from durak.server.config import Config
from durak.server.hub import Hub
from durak.server.limits import BODY_SECONDS, MAX_REQUEST_BYTES, Limiter
from durak.server.metrics import Metrics
from durak.server.reviews import ReviewQueue
from durak.server.storage import players
from durak.server.storage.database import Database

T = TypeVar("T")


@dataclass(frozen=True)
class Site:
    config: Config
    clock: Clock
    database: Database
    pool: BotPool
    hub: Hub
    limiter: Limiter
    metrics: Metrics
    reviews: ReviewQueue


SITE = web.AppKey("site", Site)


def address_of(request: web.Request) -> str:
    forwarded = request.headers.getall("X-Forwarded-For", [])
    return network.client_address(request.remote or "", forwarded, request.app[SITE].config.trusted_proxies)


def token_of(request: web.Request) -> str:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    if scheme.lower() != "bearer":
        raise Refused("bad_token", "Send the header `Authorization: Bearer TOKEN`.")
    return token.strip()


async def player_of(request: web.Request) -> players.Player:
    return await request.app[SITE].database.read(players.by_token, token_of(request))


async def body_of(request: web.Request, shape: type[T]) -> T:
    try:
        return msgspec.json.decode(await bytes_of(request, MAX_REQUEST_BYTES) or b"{}", type=shape)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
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
