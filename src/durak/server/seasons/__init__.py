"""Seasons: named sets of tournaments, with a table that adds them up.

This is the entrance, and other features import nothing else of the package. Its functions are those that `tournaments`
has for the site's staff, and they run inside the caller's transaction.
"""

from aiohttp import web

from durak.server import site, tournaments
from durak.server.seasons import changes, routes
from durak.server.seasons.changes import rename, take_down
from durak.server.seasons.store import title_of
from durak.server.web.context import CONTEXT

__all__ = ["rename", "setup", "take_down", "title_of"]


def setup(app: web.Application) -> None:
    app.add_routes(routes.routes)
    site.add_preview(app, "/s/", tournaments.previewer("season", title_of))
    app[CONTEXT].cleaners["seasons"] = changes.delete_empty
