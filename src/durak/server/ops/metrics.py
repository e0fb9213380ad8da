"""Prometheus metrics. They are served on a port of their own, and only if one is set."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, Counter, Gauge, Histogram, generate_latest
from prometheus_client.process_collector import ProcessCollector

from durak.game import REFUSALS
from durak.protocol.errors import ERRORS
from durak.server.listening import listen, start_accepting

LATENCY_BUCKETS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)


class Metrics:
    def __init__(self) -> None:
        self._registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.move_seconds = Histogram(
            "durak_move_seconds", "From reading a move to acknowledging it", buckets=LATENCY_BUCKETS, registry=registry
        )
        self.refusals = Counter("durak_refusals", "Refused requests and commands", ["code"], registry=registry)
        for code in (*ERRORS, *REFUSALS):  # Prometheus sees no rise in a series that begins at 1
            self.refusals.labels(code)

    def gauge(self, name: str, meaning: str, read: Callable[[], float]) -> None:
        Gauge(name, meaning, registry=self._registry).set_function(read)

    @asynccontextmanager
    async def served(self, host: str, port: int) -> AsyncIterator[None]:
        async def report(_: web.Request) -> web.Response:
            return web.Response(body=generate_latest(self._registry), headers={"Content-Type": CONTENT_TYPE_LATEST})

        app = web.Application()
        app.router.add_get("/metrics", report)
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        with listen(host, port, "set another DURAK_METRICS_PORT") as listener:
            await runner.setup()
            try:
                await start_accepting(runner, listener)
                yield
            finally:
                await runner.cleanup()
