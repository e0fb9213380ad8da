"""The web app's files, and the health check."""

import re
import zlib
from collections.abc import Awaitable, Callable
from pathlib import Path

from aiohttp import web

from durak.protocol.errors import Refused
from durak.server.web.context import CONTEXT, answer
from durak.server.web.operations import Operation

routes = web.RouteTableDef()

BUNDLE = Path(__file__).parents[1] / "static"
NO_BUNDLE = "The web app has not been built. In the checkout, run: uv sync --reinstall-package pydurak"
# `site` sets it. Given the request and the app's page, it writes in what belongs to this site and this address.
FILL_IN = web.AppKey[Callable[[web.Request, str], Awaitable[str]]]("fill_in")
FOR_EVER = "public, max-age=31536000, immutable"
_PLAIN_NAME = re.compile(r"[\w-][\w.-]*", re.ASCII)  # so nothing hidden, and no way out of the folder
# Stated here because Windows takes these from its registry, where they are often wrong.
CONTENT_TYPES = {
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
    ".wasm": "application/wasm",
}


def setup(app: web.Application) -> None:
    app.add_routes(routes)


@routes.get("/healthz")
@Operation("Whether the server can serve", public=True, answer=dict[str, str])
async def health(request: web.Request) -> web.Response:
    context = request.app[CONTEXT]
    if context.draining:
        raise Refused("server_full", "The server is shutting down.")
    await context.database.check()
    return answer({"status": "ok"})


@routes.get("/{path:(?!api/).*}")
async def page(request: web.Request) -> web.StreamResponse:
    """A file of the bundle, or else the app itself, which has routes of its own."""
    name = request.match_info["path"]
    if (file := bundled(name)) is None:
        if name.startswith("assets/") or (Path(name).suffix and "/" not in name):
            raise Refused("not_found")
        if (file := bundled("index.html")) is None:
            return web.Response(status=503, text=NO_BUNDLE)
    if file.name == "index.html":
        return await _app_page(request, file.read_text(encoding="utf-8"))
    # Names under assets/ hold a hash of the content. FileResponse picks the .br or .gz beside a file.
    headers = {"Cache-Control": FOR_EVER if name.startswith("assets/") else "no-cache", "Vary": "Accept-Encoding"}
    if file.suffix in CONTENT_TYPES:
        headers["Content-Type"] = CONTENT_TYPES[file.suffix]
    return web.FileResponse(file, headers=headers)


def has_bundle() -> bool:
    return bundled("index.html") is not None


async def _app_page(request: web.Request, page: str) -> web.Response:
    text = await request.app[FILL_IN](request, page)
    response = web.Response(headers={"Cache-Control": "no-cache", "Vary": "Accept-Encoding"})
    response.etag = version = f"{zlib.crc32(text.encode()):x}"
    if any(cached.value == version for cached in request.if_none_match or ()):
        response.set_status(304)
    else:
        response.content_type, response.text = "text/html", text
        response.enable_compression()
    return response


def bundled(name: str) -> Path | None:
    parts = name.split("/")
    if len(name) > 200 or not all(map(_PLAIN_NAME.fullmatch, parts)):
        return None
    file = BUNDLE.joinpath(*parts)
    return file if file.is_file() else None
