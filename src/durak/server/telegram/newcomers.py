"""Finds a Telegram user's profile, and makes one for a newcomer whom the site lets in."""

from contextlib import suppress
from typing import Any

from aiohttp import web
from sqlalchemy import Connection, Row

from durak import locales
from durak.protocol.errors import Refused
from durak.server import players, site
from durak.server.telegram import accounts, group
from durak.server.telegram.launch import User
from durak.server.telegram.state import STATE
from durak.server.web import limits
from durak.server.web.context import CONTEXT


def language_of(user: User) -> str:
    return locales.best_language([user.language_code or ""])


async def account_of(
    app: web.Application, user: User, source: str, *, invitation: str | None = None, seen_in: int | None = None
) -> Row[Any]:
    """New players are limited by `source`, an address or a chat. They have written in the chat `seen_in`."""
    context = app[CONTEXT]
    if account := await context.database.read(accounts.of_user, user.id):
        return account
    in_group = not invitation and await _is_in_the_group(app, user.id, seen_in)
    name = await _name_for(app, user)
    context.limiter.spend(limits.NEW_PLAYERS, source)

    def create(connection: Connection) -> Row[Any]:
        accounts.lock_user(connection, user.id)
        if made_meanwhile := accounts.of_user(connection, user.id):
            return made_meanwhile
        if not in_group:
            site.admit(connection, invitation, context.clock.now())
        return accounts.create(connection, user.id, name, language_of(user), context.clock.now())

    return await context.database.write(create)


async def _is_in_the_group(app: web.Application, telegram_id: int, seen_in: int | None) -> bool:
    """Telegram is asked only where the answer matters."""
    database, is_member = app[CONTEXT].database, app[STATE].is_member
    if not await database.read(site.is_members_only) or (tied := await database.read(group.find)) is None:
        return False
    if tied.chat == seen_in:
        return True
    if is_member is None:
        raise Refused("telegram_unreachable")
    return await is_member(tied.chat, telegram_id)


async def _name_for(app: web.Application, user: User) -> str:
    """Their full name, or else as much of the first name as fits. One that the site would refuse is made up."""
    for text in f"{user.first_name} {user.last_name or ''}", user.first_name.strip()[: limits.MAX_NAME_LENGTH]:
        with suppress(Refused):
            name = players.clean_name(text)
            if not await site.holds_banned_word(app, name):
                return name
    return players.made_up_name(language_of(user))
