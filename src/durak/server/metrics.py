"""Prometheus metrics. They are served on a port of their own, and only if one is set."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, Counter, Gauge, Histogram, generate_latest
from prometheus_client.process_collector import ProcessCollector

from durak.server import network
from durak.server.botpool import BotPool
from durak.server.hub import Hub

LATENCY_BUCKETS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)


class Metrics:
    def __init__(self, hub: Hub, pool: BotPool) -> None:
        self._registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        Gauge("durak_tables", "Rooms in memory", registry=registry).set_function(lambda: len(hub.rooms))
        Gauge("durak_sockets", "Open sockets", registry=registry).set_function(lambda: len(hub.connections))
        Gauge("durak_bot_queue", "Bot decisions under way", registry=registry).set_function(lambda: pool.pending)
        self.move_seconds = Histogram(
            "durak_move_seconds", "From reading a move to acknowledging it", buckets=LATENCY_BUCKETS, registry=registry
        )
        self.refusals = Counter("durak_refusals", "Refused requests and commands", ["code"], registry=registry)

    @asynccontextmanager
    async def served(self, host: str, port: int) -> AsyncIterator[None]:
        async def report(_: web.Request) -> web.Response:
            return web.Response(body=generate_latest(self._registry), headers={"Content-Type": CONTENT_TYPE_LATEST})

        app = web.Application()
        app.router.add_get("/metrics", report)
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        with network.listen(host, port, "set another DURAK_METRICS_PORT") as listener:
            await runner.setup()
            try:
                await web.SockSite(runner, listener).start()
                yield
            finally:
                await runner.cleanup()
