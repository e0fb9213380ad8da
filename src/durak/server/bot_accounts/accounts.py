"""Making a bot account, what it says of itself, and which are online."""

from collections.abc import Collection, Sequence
from typing import Any

from msgspec import json
from sqlalchemy import ColumnElement, Connection, Row, Select, exists, select

from durak.protocol import bots as p
from durak.protocol.errors import Refused
from durak.protocol.http import Session
from durak.server import players, site
from durak.server.bot_accounts import ratings
from durak.server.db.schema.bot_accounts import bot_accounts, ladder
from durak.server.db.schema.lobby import presence
from durak.server.db.schema.players import players as profiles
from durak.server.db.schema.rooms import seats
from durak.table import Settings, checked_rules

MOST_SHOWN = 100


def create(connection: Connection, name: str, invitation: str | None, now: float) -> Session:
    if not site.bots_allowed(connection):
        raise Refused("bots_off")
    session = players.create(connection, name, now, invitation, id_ending=p.BOT_ID_ENDING)
    connection.execute(bot_accounts.insert(), {"player": session.id, **_columns(p.BotDescription())})
    return session


def cleaned(given: p.BotDescription) -> p.BotDescription:
    for rules in given.rules:
        checked_rules(Settings(rules.preset, 2, private=True, options=rules.options))
    author = site.clean_text(given.author, p.LONGEST_BOT_AUTHOR, what="The author")
    about = site.clean_text(given.about, p.LONGEST_BOT_ABOUT, what="The line about the bot")
    return p.BotDescription(author, about, given.rules, given.ladder)


def describe(connection: Connection, player: str, description: p.BotDescription) -> None:
    connection.execute(bot_accounts.update().where(bot_accounts.c.player == player).values(_columns(description)))


def is_online(servers: Collection[str]) -> ColumnElement[bool]:
    """`servers` are the living ones, since one that crashed has left its rows behind."""
    return exists().where(presence.c.player == bot_accounts.c.player, presence.c.server.in_(servers))


def find(connection: Connection, player: str, servers: Collection[str], now: float) -> p.BotAccount:
    query = _accounts(servers).where(bot_accounts.c.player == player)
    if not (player.isalnum() and (rows := connection.execute(query).all())):
        raise Refused("player_not_found", "There is no such bot account.")
    return _shown(connection, rows, now)[0]


def online(connection: Connection, servers: Collection[str], without: Collection[str], now: float) -> p.BotList:
    if not site.bots_allowed(connection):
        return p.BotList([], allowed=False)
    query = _accounts(servers).where(is_online(servers), bot_accounts.c.player.not_in(without))
    query = query.order_by(ratings.CAUTIOUS.desc().nulls_last(), profiles.c.created_at).limit(MOST_SHOWN)
    return p.BotList(_shown(connection, connection.execute(query).all(), now), allowed=True)


def switch(connection: Connection, by: str, allowed: bool, now: float) -> Sequence[str]:
    """Returns the bots that must now give up their seats and sockets."""
    site.allow_bots(connection, by, allowed, now)
    bot = bot_accounts.c.player
    active = select(bot).where(bot.in_(select(presence.c.player)) | exists().where(seats.c.player == bot))
    return [] if allowed else connection.scalars(active).all()


def _columns(description: p.BotDescription) -> dict[str, Any]:
    rules = json.encode(description.rules).decode()
    return {"author": description.author, "about": description.about, "rules": rules, "ladder": description.ladder}


def _accounts(servers: Collection[str]) -> Select[Any]:
    return (
        select(bot_accounts, profiles.c.name, *ladder.c["mu", "sigma", "games"], is_online(servers).label("online"))
        .join_from(bot_accounts, profiles, profiles.c.id == bot_accounts.c.player)
        .outerjoin(ladder, ladder.c.entrant == bot_accounts.c.player)
        .where(~profiles.c.banned)
    )


def _shown(connection: Connection, rows: Sequence[Row[Any]], now: float) -> list[p.BotAccount]:
    sanctions = players.sanctions_of(connection, [row.player for row in rows], now)
    return [
        p.BotAccount(
            id=row.player,
            name=row.name,
            author="" if (row.player, "mute") in sanctions else row.author,
            about="" if (row.player, "mute") in sanctions else row.about,
            rules=json.decode(row.rules, type=list[p.BotRules]),
            online=bool(row.online),
            ladder=p.LadderRating(*ratings.figures(row)) if row.games else None,
        )
        for row in rows
    ]
