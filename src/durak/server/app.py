"""Puts the site together."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import replace

from aiohttp import WSCloseCode, web

from durak.server import (
    bot_accounts,
    coach,
    games,
    lobby,
    moderation,
    notifications,
    players,
    puzzles,
    rooms,
    seasons,
    site,
    tournaments,
)
from durak.server.bots.pool import BotPool
from durak.server.clock import Clock
from durak.server.cluster.peers import Peers
from durak.server.cluster.topics import Topics
from durak.server.config import Config
from durak.server.db.database import Database
from durak.server.listening import listen, start_accepting
from durak.server.ops.metrics import Metrics
from durak.server.tasks import running
from durak.server.web import limits, middleware, openapi, pages
from durak.server.web.context import CONTEXT, AppContext

# Each has a `setup(app)`, which adds its routes and listeners. `pages` is last, since it answers every other address.
FEATURES = (
    site,
    players,
    rooms,
    games,
    coach,
    notifications,
    lobby,
    puzzles,
    tournaments,
    seasons,
    bot_accounts,
    moderation,
    openapi,
    pages,
)
SHUTDOWN_SECONDS = 3


@asynccontextmanager
async def serving(config: Config, clock: Clock | None = None) -> AsyncIterator[web.Application]:
    """Serves until the block ends. The context's `config` has the real port, which matters if 0 was asked for."""
    async with AsyncExitStack() as stack:
        # The port comes first, so that a second copy of the server leaves the first one's database alone.
        another = f"run: durak serve --port {config.port % 65535 + 1}"
        listener = stack.enter_context(listen(config.host, config.port, another))
        config, clock = replace(config, port=listener.getsockname()[1]), clock or Clock()
        database = Database(config.database, clock)
        stack.push_async_callback(database.close)
        peers = Peers(database)
        topics = Topics(database, peers)
        await stack.enter_async_context(topics.connected())
        pool = BotPool()
        stack.push_async_callback(pool.close)
        limiter, metrics = limits.Limiter(config.rate_limits), Metrics()
        metrics.gauge("durak_bot_queue", "Bot decisions under way", lambda: pool.pending)
        metrics.gauge("durak_bots_failing", "Kinds of bot for which greedy is playing", lambda: len(pool.failing))
        app = _application(AppContext(config, clock, database, peers, topics, pool, limiter, metrics))
        if config.metrics_port is not None:
            await stack.enter_async_context(metrics.served(config.metrics_host, config.metrics_port))
        await stack.enter_async_context(running(*(loop() for loop in app[CONTEXT].loops)))
        runner = web.AppRunner(app, access_log=None, logger=middleware.logger, shutdown_timeout=SHUTDOWN_SECONDS)
        await runner.setup()
        stack.push_async_callback(runner.cleanup)
        await start_accepting(runner, listener)
        if config.warm_up:
            pool.warm_up()
        yield app


def _application(context: AppContext) -> web.Application:
    app = web.Application(middlewares=[middleware.guard], client_max_size=limits.MAX_REQUEST_BYTES)
    app[CONTEXT] = context
    context.metrics.gauge("durak_sockets", "Open sockets", lambda: len(context.connections))
    app.on_response_prepare.append(middleware.add_headers)
    for feature in FEATURES:
        feature.setup(app)
    if context.config.telegram_token:
        from durak.server import telegram  # a server without a token loads nothing of it

        telegram.setup(app)
    app.on_shutdown.append(_close_sockets)  # last, so that each feature can first answer what it has begun
    return app


async def _close_sockets(app: web.Application) -> None:
    app[CONTEXT].draining = True
    for connection in app[CONTEXT].connections:
        connection.close(WSCloseCode.SERVICE_RESTART)
