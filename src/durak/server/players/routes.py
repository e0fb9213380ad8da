"""Guests, accounts, profiles and the ranking."""

import asyncio
import secrets
import unicodedata
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache

import msgspec
from aiohttp import web
from argon2 import PasswordHasher
from argon2.exceptions import VerificationError

from durak.protocol.errors import Refused
from durak.protocol.http import Credentials, NewPlayer, Ranking, RankingKind, Rename
from durak.server.db.database import Conflict
from durak.server.players import names, progress, store
from durak.server.players.auth import player_of, token_of
from durak.server.web import limits
from durak.server.web.context import CONTEXT, AppContext, address_of, answer, body_of

routes = web.RouteTableDef()

PASSWORD_LENGTHS = range(8, 129)
# OWASP's first choice for Argon2id. One hash at a time, so that a wave of sign-ins can't slow the tables.
_hasher = PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)
_hashing = ThreadPoolExecutor(1, thread_name_prefix="durak-password")


def setup(app: web.Application) -> None:
    app.add_routes(routes)
    app[CONTEXT].hooks.game_finished.append(progress.credit)
    app[CONTEXT].hooks.cleaners["guests"] = store.delete_unused


@routes.post("/api/players")
async def create_player(request: web.Request) -> web.Response:
    context, guest = request.app[CONTEXT], await body_of(request, NewPlayer)
    name = names.made_up_name(guest.language) if guest.name is None else names.clean_name(guest.name)
    context.limiter.spend(limits.NEW_PLAYERS, address_of(request))
    return answer(await context.database.write(store.create, name, context.clock.now()))


@routes.get("/api/players/{id}")
async def get_profile(request: web.Request) -> web.Response:
    return answer(await request.app[CONTEXT].database.read(store.profile, request.match_info["id"]))


@routes.get("/api/me")
async def get_me(request: web.Request) -> web.Response:
    return await _me(request.app[CONTEXT], await player_of(request))


@routes.patch("/api/me")
async def rename(request: web.Request) -> web.Response:
    context, player = request.app[CONTEXT], await player_of(request)
    name = names.clean_name((await body_of(request, Rename)).name)
    context.limiter.spend(limits.RENAMES, player.id)
    await context.database.write(store.rename, player.id, name)
    await _announce_change(context, player.id)
    return await _me(context, player)


@routes.delete("/api/me")
async def delete_profile(request: web.Request) -> web.Response:
    context, player = request.app[CONTEXT], await player_of(request)
    for hook in context.hooks.player_deleting:
        await hook(player.id)
    await context.database.write(store.delete, player.id)
    await _announce_change(context, player.id)
    return web.Response(status=204)


@routes.post("/api/me/account")
async def claim_account(request: web.Request) -> web.Response:
    context, player = request.app[CONTEXT], await player_of(request)
    wanted = await body_of(request, Credentials)
    username = names.clean_username(wanted.username)
    if len(wanted.password) not in PASSWORD_LENGTHS:
        raise Refused("bad_password")
    context.limiter.spend(limits.SIGN_INS, address_of(request))
    hashed = await asyncio.wrap_future(_hashing.submit(_hasher.hash, _as_typed_anywhere(wanted.password)))
    try:
        await context.database.write(store.claim, player.id, username, names.username_key(username), hashed)
    except Conflict:
        raise Refused("username_taken") from None
    return await _me(context, player)


@routes.post("/api/sessions")
async def sign_in(request: web.Request) -> web.Response:
    context, given = request.app[CONTEXT], await body_of(request, Credentials)
    context.limiter.spend(limits.SIGN_INS, address_of(request))
    try:
        key = names.username_key(names.clean_username(given.username))
    except Refused:
        raise Refused("wrong_password") from None
    if context.limiter.is_spent(limits.WRONG_PASSWORDS, key):
        raise Refused("rate_limited")
    found = await context.database.read(store.by_username, key)
    matches = await asyncio.wrap_future(_hashing.submit(_matches, found[1] if found else None, given.password))
    if not (found and matches):
        context.limiter.spend(limits.WRONG_PASSWORDS, key)
        raise Refused("wrong_password")
    return answer(await context.database.write(store.open_session, found[0], context.clock.now()))


@routes.delete("/api/sessions")
async def sign_out(request: web.Request) -> web.Response:
    await player_of(request)
    await request.app[CONTEXT].database.write(store.close_session, token_of(request))
    return web.Response(status=204)


@routes.get("/api/ranking")
async def get_ranking(request: web.Request) -> web.Response:
    context = request.app[CONTEXT]
    try:
        by = msgspec.convert(request.query.get("by", "all"), RankingKind)
    except (msgspec.ValidationError, UnicodeError):
        raise Refused("bad_request", "A ranking is by all, month or skill.") from None
    return answer(Ranking(await context.database.read(store.ranking, by, context.clock.now())))


async def _announce_change(context: AppContext, player: str) -> None:
    await context.peers.announce_player(player)
    for hook in context.hooks.player_changed:
        await hook(player)


async def _me(context: AppContext, player: store.Player) -> web.Response:
    return answer(await context.database.read(store.me, player.id, context.clock.now()))


def _matches(hashed: str | None, password: str) -> bool:
    # An unknown name takes as long as a wrong password.
    with suppress(VerificationError):
        return _hasher.verify(hashed or _decoy(), _as_typed_anywhere(password))
    return False


@cache
def _decoy() -> str:
    return _hasher.hash(secrets.token_hex())


def _as_typed_anywhere(password: str) -> str:
    """Keyboards differ in whether й is one character or two."""
    return unicodedata.normalize("NFKC", password)
