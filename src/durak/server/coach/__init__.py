"""What teaches a player: reviews, second tries, their typical mistakes, and advice on a position."""

from aiohttp import web

from durak.server.coach import advice, mistakes, reviewing
from durak.server.coach.queue import REVIEWS, ReviewQueue
from durak.server.web.context import CONTEXT

__all__ = ["setup"]


def setup(app: web.Application) -> None:
    context = app[CONTEXT]
    app[REVIEWS] = reviews = ReviewQueue(context.database, context.pool, context.clock)

    async def stop_reviews(_: web.Application) -> None:
        reviews.stop()

    app.on_shutdown.append(stop_reviews)
    app.add_routes([*reviewing.routes, *mistakes.routes, *advice.routes])
