"""The site's settings, logo, invitations and banned words."""

import asyncio
from contextlib import suppress
from typing import Any

import msgspec
from aiohttp import WSCloseCode, web
from sqlalchemy import Row

from durak.protocol import site as p
from durak.protocol.errors import Refused
from durak.server.site import banned_words, invitations, logo, page, store
from durak.server.site.previews import PREVIEWERS
from durak.server.tasks import wait_at_most
from durak.server.web.callers import CALLER, STRANGER
from durak.server.web.context import CONTEXT, UNREADABLE, AppContext, answer, body_of, bytes_of, origin_for_guests
from durak.server.web.operations import File, Operation
from durak.server.web.pages import FILL_IN, FOR_EVER
from durak.server.web.threads import in_thread

routes = web.RouteTableDef()

TOPIC = "site"
POLL_SECONDS = 5  # for a notification that was lost


def setup(app: web.Application) -> None:
    context = app[CONTEXT]
    app[banned_words.FILE_WORDS] = banned_words.read_file(path) if (path := context.config.banned_words) else ()
    app[PREVIEWERS] = {}
    app[FILL_IN] = page.filled_in
    app.add_routes([*routes, *page.routes])
    context.loops.append(lambda: _close_strangers_sockets(context))
    context.cleaners["invitations"] = invitations.delete_spent


@routes.get("/api/site")
@Operation("The site's name, texts and rules", token="optional", public=True, answer=p.Site)
async def get_site(request: web.Request) -> web.Response:
    site = await request.app[CONTEXT].database.read(store.settings)
    return answer(store.for_strangers(site) if request.get(STRANGER) else site)


@routes.patch("/api/site")
@Operation("Change the site's settings", role="owner", body=p.SiteChange, answer=p.Site)
async def change_site(request: web.Request) -> web.Response:
    context, wanted = request.app[CONTEXT], await body_of(request, p.SiteChange)
    site = await context.database.write(store.change, request[CALLER].id, wanted, context.clock.now())
    context.topics.publish(TOPIC)
    return answer(site)


@routes.put("/api/site/logo")
@Operation(
    "Set the logo: a PNG, JPEG, WebP or GIF of up to 2 MB and 4096 by 4096 pixels",
    role="owner",
    body=File("image/*"),
    answer=p.Site,
)
async def set_logo(request: web.Request) -> web.Response:
    return await _replace_logo(request, await in_thread(logo.drawn, await bytes_of(request, logo.MOST_BYTES)))


@routes.delete("/api/site/logo")
@Operation("Take the logo away", role="owner", answer=p.Site)
async def delete_logo(request: web.Request) -> web.Response:
    return await _replace_logo(request, {})


@routes.get("/api/site/logo/{kind}")
@Operation(f"The logo, as one of: {', '.join(logo.SHAPES)}", public=True, query={"v": str}, answer=File("image/png"))
async def get_logo(request: web.Request) -> web.Response:
    png = await request.app[CONTEXT].database.read(logo.load, request.match_info["kind"])
    caching = FOR_EVER if request.query.get("v") else "no-cache"
    return web.Response(body=png, content_type="image/png", headers={"Cache-Control": caching})


@routes.post("/api/site/invitations")
@Operation("Make an invitation to a members-only site", role="staff", body=p.NewInvitation, answer=p.Invitation)
async def create_invitation(request: web.Request) -> web.Response:
    context, wanted = request.app[CONTEXT], await body_of(request, p.NewInvitation)
    row = await context.database.write(invitations.create, request[CALLER].id, wanted, context.clock.now())
    return answer(_invitation(origin_for_guests(request)[0], row))


@routes.get("/api/site/invitations")
@Operation("The invitations that still work", role="staff", answer=p.Invitations)
async def list_invitations(request: web.Request) -> web.Response:
    context, (origin, _) = request.app[CONTEXT], origin_for_guests(request)
    rows = await context.database.read(invitations.working, context.clock.now())
    return answer(p.Invitations([_invitation(origin, row) for row in rows]))


@routes.delete("/api/site/invitations/{code}")
@Operation("Revoke an invitation. Those who came by it stay", role="staff", answer=None)
async def revoke_invitation(request: web.Request) -> web.Response:
    context, code = request.app[CONTEXT], request.match_info["code"]
    await context.database.write(invitations.revoke, request[CALLER].id, code, context.clock.now())
    return web.Response(status=204)


@routes.get("/api/site/banned-words")
@Operation("The words that names and titles may not hold", role="staff", answer=p.WordList)
async def get_banned_words(request: web.Request) -> web.Response:
    return answer(p.WordList(await request.app[CONTEXT].database.read(banned_words.saved)))


@routes.put("/api/site/banned-words")
@Operation("Replace the banned words: up to 5,000", role="staff", body=p.WordList, answer=p.WordList)
async def set_banned_words(request: web.Request) -> web.Response:
    context = request.app[CONTEXT]
    try:
        given = msgspec.json.decode(await bytes_of(request, banned_words.MOST_BYTES), type=p.WordList)
    except UNREADABLE as error:
        raise Refused("bad_request", f"The request could not be read: {error}") from None
    words = await in_thread(banned_words.cleaned, given.words)
    await context.database.write(banned_words.save, request[CALLER].id, words, context.clock.now())
    return answer(p.WordList(words))


async def _replace_logo(request: web.Request, files: dict[str, bytes]) -> web.Response:
    context = request.app[CONTEXT]
    await context.database.write(logo.replace, request[CALLER].id, files, context.clock.now())
    return answer(await context.database.read(store.settings))


def _invitation(origin: str, row: Row[Any]) -> p.Invitation:
    # The code is in the fragment, which browsers send to no server or proxy.
    return p.Invitation(row.code, f"{origin}/join#{row.code}", row.note, row.used, row.uses, row.expires_at)


async def _close_strangers_sockets(context: AppContext) -> None:
    """Those that were opened before the site became members-only. A member who has yet to join just connects again."""
    changed = asyncio.Event()
    context.topics.subscribe(TOPIC, lambda _: changed.set())
    while True:
        await wait_at_most(changed, POLL_SECONDS)
        changed.clear()
        with suppress(Refused):
            if await context.database.read(store.is_members_only):
                for socket in context.connections:
                    if not socket.token and not socket.needs_token:
                        socket.close(WSCloseCode.TRY_AGAIN_LATER)
