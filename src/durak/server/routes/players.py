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
from durak.server import limits, names
from durak.server.site import SITE, Site, address_of, answer, body_of, player_of, token_of
from durak.server.storage import players
from durak.server.storage.database import Conflict

routes = web.RouteTableDef()

PASSWORD_LENGTHS = range(8, 129)
# OWASP's first choice for Argon2id. One hash at a time, so that a wave of sign-ins can't slow the tables.
_hasher = PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)
_hashing = ThreadPoolExecutor(1, thread_name_prefix="durak-password")


@routes.post("/api/players")
async def create_player(request: web.Request) -> web.Response:
    site, guest = request.app[SITE], await body_of(request, NewPlayer)
    name = names.made_up_name(guest.language) if guest.name is None else names.clean_name(guest.name)
    site.limiter.spend(limits.NEW_PLAYERS, address_of(request))
    return answer(await site.database.write(players.create, name, site.clock.now()))


@routes.get("/api/players/{id}")
async def get_profile(request: web.Request) -> web.Response:
    return answer(await request.app[SITE].database.read(players.profile, request.match_info["id"]))


@routes.get("/api/me")
async def get_me(request: web.Request) -> web.Response:
    return await _me(request.app[SITE], await player_of(request))


@routes.patch("/api/me")
async def rename(request: web.Request) -> web.Response:
    site, player = request.app[SITE], await player_of(request)
    name = names.clean_name((await body_of(request, Rename)).name)
    site.limiter.spend(limits.RENAMES, player.id)
    await site.hub.rename(player.id, name)
    return await _me(site, player)


@routes.delete("/api/me")
async def delete_profile(request: web.Request) -> web.Response:
    site, player = request.app[SITE], await player_of(request)
    await site.hub.delete(player.id)
    return web.Response(status=204)


@routes.post("/api/me/account")
async def claim_account(request: web.Request) -> web.Response:
    site, player = request.app[SITE], await player_of(request)
    wanted = await body_of(request, Credentials)
    username = names.clean_username(wanted.username)
    if len(wanted.password) not in PASSWORD_LENGTHS:
        raise Refused("bad_password")
    site.limiter.spend(limits.SIGN_INS, address_of(request))
    hashed = await asyncio.wrap_future(_hashing.submit(_hasher.hash, _as_typed_anywhere(wanted.password)))
    try:
        await site.database.write(players.claim, player.id, username, names.username_key(username), hashed)
    except Conflict:
        raise Refused("username_taken") from None
    return await _me(site, player)


@routes.post("/api/sessions")
async def sign_in(request: web.Request) -> web.Response:
    site, given = request.app[SITE], await body_of(request, Credentials)
    site.limiter.spend(limits.SIGN_INS, address_of(request))
    try:
        key = names.username_key(names.clean_username(given.username))
    except Refused:
        raise Refused("wrong_password") from None
    if site.limiter.is_spent(limits.WRONG_PASSWORDS, key):
        raise Refused("rate_limited")
    found = await site.database.read(players.by_username, key)
    matches = await asyncio.wrap_future(_hashing.submit(_matches, found[1] if found else None, given.password))
    if not (found and matches):
        site.limiter.spend(limits.WRONG_PASSWORDS, key)
        raise Refused("wrong_password")
    return answer(await site.database.write(players.open_session, found[0], site.clock.now()))


@routes.delete("/api/sessions")
async def sign_out(request: web.Request) -> web.Response:
    await player_of(request)
    await request.app[SITE].database.write(players.close_session, token_of(request))
    return web.Response(status=204)


@routes.get("/api/ranking")
async def get_ranking(request: web.Request) -> web.Response:
    site = request.app[SITE]
    try:
        by = msgspec.convert(request.query.get("by", "all"), RankingKind)
    except (msgspec.ValidationError, UnicodeError):
        raise Refused("bad_request", "A ranking is by all, month or skill.") from None
    return answer(Ranking(await site.database.read(players.ranking, by, site.clock.now())))


async def _me(site: Site, player: players.Player) -> web.Response:
    return answer(await site.database.read(players.me, player.id, site.clock.now()))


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
