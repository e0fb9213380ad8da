"""Guests, accounts, profiles, the ranking and reports."""

import msgspec
from aiohttp import web

from durak.protocol.errors import Refused
from durak.protocol.http import Credentials, Me, NewPlayer, Profile, Ranking, RankingKind, Rename, Session
from durak.protocol.players import Report
from durak.server.db.database import Conflict
from durak.server.events import PlayerLeaving
from durak.server.players import moderation, names, passwords, personal_data, progress, session_routes, sessions, store
from durak.server.players.auth import announce_change, follow_changes, player_of
from durak.server.players.banned_words import BannedWords
from durak.server.web import limits
from durak.server.web.context import CONTEXT, AppContext, address_of, answer, body_of
from durak.server.web.operations import Operation
from durak.table.outcome import Outcome

routes = web.RouteTableDef()

BANNED_WORDS = web.AppKey("banned_words", BannedWords)


def setup(app: web.Application) -> None:
    context = app[CONTEXT]
    app[BANNED_WORDS] = BannedWords.read(path) if (path := context.config.banned_words) else BannedWords([])
    app.add_routes([*routes, *session_routes.routes])
    context.loops.extend([lambda: moderation.follow_the_operator(context), lambda: follow_changes(context)])
    context.events.in_commit(Outcome, progress.credit)
    context.cleaners.update(
        guests=store.delete_unused, links=sessions.delete_expired_links, reports=moderation.delete_old_reports
    )


def allowed_name(request: web.Request, name: str) -> str:
    """Returns the name, unless it holds one of the operator's banned words."""
    if request.app[BANNED_WORDS].found_in(name):
        raise Refused("name_not_allowed")
    return name


@routes.post("/api/players")
@Operation("Sign up as a guest", body=NewPlayer, answer=Session)
async def create_player(request: web.Request) -> web.Response:
    context, guest = request.app[CONTEXT], await body_of(request, NewPlayer)
    name = (
        names.made_up_name(guest.language)
        if guest.name is None
        else allowed_name(request, names.clean_name(guest.name))
    )
    context.limiter.spend(limits.NEW_PLAYERS, address_of(request))
    return answer(await context.database.write(store.create, name, context.clock.now()))


@routes.get("/api/players/{id}")
@Operation("A player's public profile", answer=Profile)
async def get_profile(request: web.Request) -> web.Response:
    return answer(await request.app[CONTEXT].database.read(store.profile, request.match_info["id"]))


@routes.get("/api/me")
@Operation("Your profile", token=True, answer=Me)
async def get_me(request: web.Request) -> web.Response:
    return await _me(request.app[CONTEXT], await player_of(request))


@routes.patch("/api/me")
@Operation("Change your name", token=True, body=Rename, answer=Me)
async def rename(request: web.Request) -> web.Response:
    context, player = request.app[CONTEXT], await player_of(request)
    name = names.clean_name((await body_of(request, Rename)).name)
    context.limiter.spend(limits.RENAMES, player.id)
    await context.database.write(store.rename, player.id, allowed_name(request, name), context.clock.now())
    await announce_change(context, player.id)
    return await _me(context, player)


@routes.delete("/api/me")
@Operation("Delete your profile", token=True, answer=None)
async def delete_profile(request: web.Request) -> web.Response:
    context, player = request.app[CONTEXT], await player_of(request)
    await context.events.announce(PlayerLeaving(player.id))
    await context.database.write(personal_data.delete, player.id)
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


@routes.post("/api/reports")
@Operation("Report a player to the operator", token=True, body=Report, answer=None)
async def report_player(request: web.Request) -> web.Response:
    context, reporter = request.app[CONTEXT], await player_of(request)
    report = await body_of(request, Report)
    context.limiter.spend(limits.REPORTS, reporter.id)
    await context.database.write(moderation.add_report, reporter.id, report, context.clock.now())
    return web.Response(status=204)


async def _me(context: AppContext, player: store.Player) -> web.Response:
    return answer(await context.database.read(store.me, player.id, context.clock.now()))
