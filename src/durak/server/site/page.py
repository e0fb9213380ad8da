"""Puts the site's name and logo into the app's page, the preview of a link, and the installed app."""

import re
from contextlib import suppress
from html import escape

from aiohttp import web
from msgspec import json

from durak import locales
from durak.protocol.errors import Refused
from durak.protocol.site import DEFAULT_SITE_NAME, Site
from durak.server.site import logo, store
from durak.server.site.previews import preview_of, site_name
from durak.server.web import pages
from durak.server.web.context import CONTEXT, origin_for_guests

routes = web.RouteTableDef()

LONGEST_DESCRIPTION = 300  # messengers cut it shorter still
ICONS = {"icon-192.png": "192", "icon-512.png": "512", "icon-maskable.png": "maskable"}


async def filled_in(request: web.Request, page: str) -> str:
    site = await _site(request)
    title, description = await preview_of(request, site)
    picture = logo.address("preview", site.logo) if site.logo else "/preview.jpg"
    # The page carries the settings, so that a first visit need not ask for them. Anybody can fetch it.
    told = store.for_strangers(site) if site.members_only else site
    values = {
        'name="site" content': json.encode(told).decode(),
        'property="og:site_name" content': site.name,
        'property="og:title" content': title,
        'property="og:description" content': " ".join(description.split())[:LONGEST_DESCRIPTION],
        'property="og:image" content': origin_for_guests(request)[0] + picture,  # a messenger needs it in full
    }
    if site.logo:
        values['rel="icon" href'] = logo.address("small", site.logo)
        values['rel="apple-touch-icon" href'] = logo.address("apple", site.logo)
    attributes = re.compile(f'({"|".join(values)})="[^"]*"')
    page = attributes.sub(lambda found: f'{found[1]}="{escape(values[found[1]])}"', page)
    return page.replace(f"<title>{DEFAULT_SITE_NAME}</title>", f"<title>{escape(site.name)}</title>", 1)


@routes.get(r"/manifest{language:(\.[a-zA-Z-]+)?}.webmanifest")
async def manifest(request: web.Request) -> web.Response:
    """The build has written one for each language. With none in the address, the browser's is taken."""
    accepted = [part.partition(";")[0].strip() for part in request.headers.get("Accept-Language", "").split(",")]
    language = locales.best_language([request.match_info["language"][1:], *accepted])
    if (file := pages.bundled(f"manifest.{language}.webmanifest")) is None:
        raise Refused("not_found")
    site, app = await _site(request), json.decode(file.read_bytes())
    app["name"] = app["short_name"] = site_name(site, language)
    for icon in app["icons"] if site.logo else ():
        icon["src"] = logo.address(ICONS[icon["src"]], site.logo)
    return web.Response(body=json.encode(app), content_type="application/manifest+json")


async def _site(request: web.Request) -> Site:
    """The app is served while the database is down, since it can play offline."""
    with suppress(Refused):
        return await request.app[CONTEXT].database.read(store.settings)
    return Site()
