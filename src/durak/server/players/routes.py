"""Guests, accounts, profiles and the ranking."""

import msgspec
from aiohttp import web

from durak.protocol.errors import Refused
from durak.protocol.http import Credentials, Me, NewPlayer, Profile, ProfileChange, Ranking, RankingKind, Session
from durak.server.db.database import Conflict
from durak.server.events import PlayerLeaving
from durak.server.players import luck, names, passwords, progress, roles, session_routes, sessions, store
from durak.server.players.access import check_access
from durak.server.players.auth import announce_change, follow_changes, player_of
from durak.server.players.enforcement import Enforcer
from durak.server.site import allowed_name
from durak.server.web import limits
from durak.server.web.callers import Player
from durak.server.web.context import CONTEXT, AppContext, address_of, answer, body_of
from durak.server.web.operations import Operation
from durak.table.outcome import Outcome

routes = web.RouteTableDef()


def setup(app: web.Application) -> None:
    context, enforcer = app[CONTEXT], Enforcer(app[CONTEXT])
    app.middlewares.append(check_access)
    app.add_routes([*routes, *session_routes.routes, *luck.routes])
    app.on_startup.append(lambda _: enforcer.enforce())  # the bans that were made while no server ran
    context.loops.extend([enforcer.keep_enforcing, lambda: follow_changes(context)])
    context.events.in_commit(Outcome, progress.credit)
    context.cleaners.update(guests=store.delete_unused, links=sessions.delete_expired_links)


@routes.post("/api/players")
@Operation("Sign up as a guest", public=True, body=NewPlayer, answer=Session)
async def create_player(request: web.Request) -> web.Response:
    context, guest = request.app[CONTEXT], await body_of(request, NewPlayer)
    if guest.name is None:
        name = names.made_up_name(guest.language)
    else:
        name = await allowed_name(request, names.clean_name(guest.name))
    context.limiter.spend(limits.NEW_PLAYERS, address_of(request))
    return answer(await context.database.write(store.create, name, context.clock.now(), guest.invitation))


@routes.get("/api/players/{id}")
@Operation("A player's public profile", answer=Profile)
async def get_profile(request: web.Request) -> web.Response:
    return answer(await request.app[CONTEXT].database.read(store.profile, request.match_info["id"]))


@routes.get("/api/me")
@Operation("Your profile", token=True, answer=Me)
async def get_me(request: web.Request) -> web.Response:
    return await _me(request.app[CONTEXT], await player_of(request))


@routes.patch("/api/me")
@Operation("Change your name or your face", token=True, body=ProfileChange, answer=Me)
async def rename(request: web.Request) -> web.Response:
    context, player = request.app[CONTEXT], await player_of(request)
    wanted = await body_of(request, ProfileChange)
    context.limiter.spend(limits.RENAMES, player.id)
    if wanted.name is not msgspec.UNSET:
        name = await allowed_name(request, names.clean_name(wanted.name))
        await context.database.write(store.rename, player.id, name, context.clock.now())
    if wanted.face is not msgspec.UNSET:
        await context.database.write(store.set_face, player.id, wanted.face)
    await announce_change(context, player.id)
    return await _me(context, player)


@routes.delete("/api/me")
@Operation("Delete your profile", token=True, answer=None)
async def delete_profile(request: web.Request) -> web.Response:
    context, player = request.app[CONTEXT], await player_of(request)
    await context.database.read(roles.refuse_if_last_owner, player.id)  # before they lose their seats
    await context.events.announce(PlayerLeaving(player.id))
    await context.database.write(store.delete, player.id)
    await announce_change(context, player.id)
    return session_routes.clearing_cookie()


@routes.post("/api/me/account")
@Operation("Add a sign-in name and a password", token=True, body=Credentials, answer=Me)
async def claim_account(request: web.Request) -> web.Response:
    context, player = request.app[CONTEXT], await player_of(request)
    wanted = await body_of(request, Credentials)
    username = names.clean_username(wanted.username)
    context.limiter.spend(limits.SIGN_INS, address_of(request))
    hashed = await passwords.hash_new(wanted.password)
    try:
        await context.database.write(store.claim, player.id, username, names.username_key(username), hashed)
    except Conflict:
        raise Refused("username_taken") from None
    return await _me(context, player)


@routes.get("/api/ranking")
@Operation("The ranking", query={"by": RankingKind}, answer=Ranking)
async def get_ranking(request: web.Request) -> web.Response:
    context = request.app[CONTEXT]
    try:
        by = msgspec.convert(request.query.get("by", "all"), RankingKind)
    except (msgspec.ValidationError, UnicodeError):
        raise Refused("bad_request", "A ranking is by all, month or skill.") from None
    return answer(Ranking(await context.database.read(store.ranking, by, context.clock.now())))


async def _me(context: AppContext, player: Player) -> web.Response:
    return answer(await context.database.read(store.me, player.id, context.clock.now()))
