"""Puts the site together."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import replace

from aiohttp import web

from durak.server import network
from durak.server.bots.pool import BotPool
from durak.server.clock import Clock
from durak.server.cluster.peers import Peers
from durak.server.config import Config
from durak.server.db.database import Database
from durak.server.games import routes as games
from durak.server.ops.metrics import Metrics
from durak.server.players import routes as players
from durak.server.rooms import routes as rooms
from durak.server.web import limits, middleware, pages
from durak.server.web.context import CONTEXT, AppContext

# Each has a `setup(app)`, which adds its routes and hooks. `pages` is last, since it answers every other address.
FEATURES = (players, rooms, games, pages)
SHUTDOWN_SECONDS = 3


@asynccontextmanager
async def serving(config: Config, clock: Clock | None = None) -> AsyncIterator[web.Application]:
    """Serves until the block ends. The context's `config` has the real port, which matters if 0 was asked for."""
    async with AsyncExitStack() as stack:
        # The port comes first, so that a second copy of the server leaves the first one's database alone.
        another = f"run: durak serve --port {config.port % 65535 + 1}"
        listener = stack.enter_context(network.listen(config.host, config.port, another))
        config, clock = replace(config, port=listener.getsockname()[1]), clock or Clock()
        database = Database(config.database, clock)
        stack.push_async_callback(database.close)
        pool = BotPool()
        stack.push_async_callback(pool.close)
        limiter, metrics = limits.Limiter(config.rate_limits), Metrics()
        metrics.gauge("durak_bot_queue", "Bot decisions under way", lambda: pool.pending)
        app = _application(AppContext(config, clock, database, Peers(database), pool, limiter, metrics))
        if config.metrics_port is not None:
            await stack.enter_async_context(metrics.served(config.metrics_host, config.metrics_port))
        runner = web.AppRunner(app, access_log=None, logger=middleware.logger, shutdown_timeout=SHUTDOWN_SECONDS)
        await runner.setup()
        stack.push_async_callback(runner.cleanup)
        await web.SockSite(runner, listener, backlog=1024).start()
        if config.warm_up:
            pool.warm_up()
        yield app


def _application(context: AppContext) -> web.Application:
    app = web.Application(middlewares=[middleware.guard], client_max_size=limits.MAX_REQUEST_BYTES)
    app[CONTEXT] = context
    app.on_response_prepare.append(middleware.add_headers)
    for feature in FEATURES:
        feature.setup(app)
    return app
