"""Signing in and out: by password, by a browser's cookie, or by a one-time link."""

from aiohttp import web

from durak.protocol.errors import Refused
from durak.protocol.http import Credentials, Invite, Session
from durak.protocol.players import BrowserSessions, BrowserTokens, LinkedPlayer, LinkSecret, LinkUse, PasswordChange
from durak.server.players import names, passwords, sessions, store
from durak.server.players.auth import announce_change, player_of, token_of
from durak.server.web import limits
from durak.server.web.context import CONTEXT, AppContext, address_of, answer, body_of, invite_to, is_secure
from durak.server.web.operations import Operation

routes = web.RouteTableDef()

# Safari erases what scripts store after a week without a visit, but not what a server sets. The cookie only brings
# lost tokens back: no other route takes it as proof, so none can be forged from another site.
COOKIE, COOKIE_PATH = "durak", "/api/sessions"
COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers allow


@routes.post("/api/sessions")
@Operation("Sign in", public=True, body=Credentials, answer=Session)
async def sign_in(request: web.Request) -> web.Response:
    context, given = request.app[CONTEXT], await body_of(request, Credentials)
    context.limiter.spend(limits.SIGN_INS, address_of(request))
    try:
        key = names.username_key(names.clean_username(given.username))
    except Refused:
        raise Refused("wrong_password") from None
    hashed = await _check_password(context, key, given.password)
    return answer(await context.database.write(store.sign_in, key, hashed, context.clock.now()))


@routes.delete("/api/sessions")
@Operation("End this token", token=True, answer=None)
async def sign_out(request: web.Request) -> web.Response:
    context, player = request.app[CONTEXT], await player_of(request)
    await context.database.write(sessions.close_session, player.id, token_of(request), _cookie_of(request))
    await announce_change(context, player.id)
    return clearing_cookie()


@routes.put("/api/me/password")
@Operation("Change your password, and end your other sessions", token=True, body=PasswordChange, answer=None)
async def change_password(request: web.Request) -> web.Response:
    context, player = request.app[CONTEXT], await player_of(request)
    change = await body_of(request, PasswordChange)
    context.limiter.spend(limits.SIGN_INS, address_of(request))
    if (key := (await context.database.read(store.row_of, player.id)).username_key) is None:
        raise Refused("no_password")
    await _check_password(context, key, change.old)
    hashed = await passwords.hash_new(change.new)
    await context.database.write(sessions.set_password, player.id, hashed, token_of(request))
    await announce_change(context, player.id)
    return web.Response(status=204)


@routes.put("/api/sessions/cookie")
@Operation("Keep a browser's players in its cookie", public=True, body=BrowserTokens, answer=None)
async def set_cookie(request: web.Request) -> web.Response:
    context, held = request.app[CONTEXT], await body_of(request, BrowserTokens)
    context.limiter.spend(limits.COOKIES, address_of(request))
    cookie = await context.database.write(sessions.replace_cookie, _cookie_of(request), held.tokens)
    response, secure = web.Response(status=204), is_secure(request)
    response.set_cookie(
        COOKIE, cookie, path=COOKIE_PATH, max_age=COOKIE_SECONDS, httponly=True, samesite="Strict", secure=secure
    )
    return response


@routes.post("/api/sessions/cookie")
@Operation("New sessions for the players in the cookie", public=True, answer=BrowserSessions)
async def restore_from_cookie(request: web.Request) -> web.Response:
    context = request.app[CONTEXT]
    if not (cookie := _cookie_of(request)):
        return answer(BrowserSessions([]))
    context.limiter.spend(limits.COOKIES, address_of(request))
    return answer(BrowserSessions(await context.database.write(sessions.restore, cookie, context.clock.now())))


@routes.post("/api/me/link")
@Operation("A one-time link to your profile", token=True, answer=Invite)
async def create_link(request: web.Request) -> web.Response:
    context, player = request.app[CONTEXT], await player_of(request)
    context.limiter.spend(limits.LINKS, player.id)
    path = await context.database.write(sessions.create_link, player.id, context.clock.now())
    return answer(invite_to(request, path))


@routes.post("/api/sessions/link/preview")
@Operation("Whose profile a one-time link leads to", public=True, body=LinkSecret, answer=LinkedPlayer)
async def preview_link(request: web.Request) -> web.Response:
    context, link = request.app[CONTEXT], await body_of(request, LinkSecret)
    return answer(await context.database.read(sessions.linked_player, link.secret, context.clock.now()))


@routes.post("/api/sessions/link")
@Operation("Sign in by a one-time link", public=True, body=LinkUse, answer=Session)
async def use_link(request: web.Request) -> web.Response:
    context, use = request.app[CONTEXT], await body_of(request, LinkUse)
    context.limiter.spend(limits.SIGN_INS, address_of(request))
    player = await context.database.read(sessions.linked_player, use.secret, context.clock.now())
    if player.id != use.player:
        raise Refused("bad_request", "That link leads to another profile.")
    hashed = await passwords.hash_new(use.password or "") if player.username else None
    session = await context.database.write(sessions.spend_link, use.secret, player, hashed, context.clock.now())
    if hashed:
        await announce_change(context, player.id)
    return answer(session)


def clearing_cookie() -> web.Response:
    response = web.Response(status=204)
    response.del_cookie(COOKIE, path=COOKIE_PATH)
    return response


def _cookie_of(request: web.Request) -> str:
    return request.cookies.get(COOKIE, "")


async def _check_password(context: AppContext, username_key: str, password: str) -> str:
    """Returns the hash that it matched."""
    if context.limiter.is_spent(limits.WRONG_PASSWORDS, username_key):
        raise Refused("rate_limited")
    hashed = await context.database.read(store.password_hash_of, username_key)
    if not await passwords.matches(hashed, password) or hashed is None:
        context.limiter.spend(limits.WRONG_PASSWORDS, username_key)
        raise Refused("wrong_password")
    return hashed
