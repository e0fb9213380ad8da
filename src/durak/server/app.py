"""Puts the site together, and holds every request to the same rules."""

import logging
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import replace

from aiohttp import web
from aiohttp.http import HttpProcessingError
from aiohttp.typedefs import Handler

from durak.protocol.errors import ERRORS, Problem, Refused
from durak.server import limits, network
from durak.server.botpool import BotPool
from durak.server.clock import Clock
from durak.server.config import Config
from durak.server.hub import Hub
from durak.server.live import Services
from durak.server.metrics import Metrics
from durak.server.peers import Peers
from durak.server.reviews import ReviewQueue
from durak.server.room.agenda import Timing
from durak.server.routes import games, pages, players, rooms, socket
from durak.server.site import SITE, Site, address_of, answer
from durak.server.storage.database import Database

logger = logging.getLogger("durak.http")
# aiohttp logs a request that it can't parse with the offending line, which may hold a token.
logger.addFilter(lambda record: not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError)))

ROUTES = (players, rooms, socket, games, pages)
SHUTDOWN_SECONDS = 3
CODES_BY_STATUS = {404: "not_found", 405: "bad_method", 413: "too_large"}
SECURITY_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; font-src 'self'; "
        "connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}


@asynccontextmanager
async def serving(config: Config, clock: Clock | None = None) -> AsyncIterator[Site]:
    """Serves until the block ends. The site's `config` has the real port, which matters if 0 was asked for."""
    async with AsyncExitStack() as stack:
        # The port comes first, so that a second copy of the server leaves the first one's database alone.
        another = f"run: durak serve --port {config.port % 65535 + 1}"
        listener = stack.enter_context(network.listen(config.host, config.port, another))
        config, clock = replace(config, port=listener.getsockname()[1]), clock or Clock()
        database = Database(config.database, clock)
        stack.push_async_callback(database.close)
        pool, peers = BotPool(), Peers(database)
        stack.push_async_callback(pool.close)
        hub = Hub(Services(database, peers, clock, pool, Timing(config.pace, config.away_seconds)), config.max_tables)
        await stack.enter_async_context(peers.following(hub))
        limiter, reviews = limits.Limiter(config.rate_limits), ReviewQueue(database, pool, clock)
        site = Site(config, clock, database, pool, hub, limiter, Metrics(hub, pool), reviews)
        if config.metrics_port is not None:
            await stack.enter_async_context(site.metrics.served(config.metrics_host, config.metrics_port))
        runner = web.AppRunner(_application(site), access_log=None, logger=logger, shutdown_timeout=SHUTDOWN_SECONDS)
        await runner.setup()
        stack.push_async_callback(runner.cleanup)
        await web.SockSite(runner, listener, backlog=1024).start()
        if config.warm_up:
            pool.warm_up()
        yield site


def _application(site: Site) -> web.Application:
    async def stop_work(_: web.Application) -> None:
        site.reviews.stop()
        await site.hub.drain()

    app = web.Application(middlewares=[_guard], client_max_size=limits.MAX_REQUEST_BYTES)
    app[SITE] = site
    for module in ROUTES:
        app.add_routes(module.routes)
    app.on_response_prepare.append(_add_headers)
    app.on_shutdown.append(stop_work)
    return app


@web.middleware
async def _guard(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        if request.path.startswith("/api/"):
            _check_origin(request)
            request.app[SITE].limiter.spend(limits.REQUESTS, address_of(request))
        return await handler(request)
    except Refused as refusal:
        return _problem(request, refusal)
    except web.HTTPError as error:
        return _problem(request, Refused(CODES_BY_STATUS.get(error.status, "bad_request")))
    except ConnectionError:
        return _problem(request, Refused("bad_request"))  # nobody is left to read it
    except Exception:
        logger.exception("A request failed")
        return _problem(request, Refused("internal"))


def _check_origin(request: web.Request) -> None:
    """Browsers always say which page is calling. Other programs send no Origin, and need none."""
    origin = request.headers.get("Origin", "").lower()
    own = (f"http://{request.host}".lower(), f"https://{request.host}".lower(), request.app[SITE].config.public_url)
    if origin and origin not in own:
        raise Refused("bad_origin")


def _problem(request: web.Request, refusal: Refused) -> web.Response:
    request.app[SITE].metrics.refusals.labels(refusal.code).inc()
    return answer(Problem(refusal.code, refusal.message), ERRORS[refusal.code][0])


async def _add_headers(_: web.Request, response: web.StreamResponse) -> None:
    if response.status != 101:
        response.headers.update(SECURITY_HEADERS)
        response.headers.setdefault("Cache-Control", "no-store")
