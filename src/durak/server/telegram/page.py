"""Lets Telegram's web client frame the app's page, and tells the page that the site has a bot."""

from html import escape

from aiohttp import web

from durak.server.telegram.state import STATE
from durak.server.web.pages import FILL_IN

WEB_CLIENT = "https://web.telegram.org"


def setup(app: web.Application) -> None:
    fill_in = app[FILL_IN]

    async def with_bot(request: web.Request, page: str) -> str:
        mark = f'<meta name="telegram" content="{escape(app[STATE].username or "")}" />'
        return (await fill_in(request, page)).replace("</head>", f"{mark}</head>", 1)

    app[FILL_IN] = with_bot
    app.on_response_prepare.append(_allow_frame)


async def _allow_frame(request: web.Request, response: web.StreamResponse) -> None:
    if not request.path.startswith("/api/") and (policy := response.headers.get("Content-Security-Policy")):
        framed = policy.replace("frame-ancestors 'none'", f"frame-ancestors {WEB_CLIENT}")
        response.headers["Content-Security-Policy"] = framed
