"""Arranges the ladder's games.

Anybody can make bot accounts, so the whole site has one allowance of games. More bots only share it out more thinly.
"""

import random
from collections.abc import Collection
from typing import Any, NamedTuple

from sqlalchemy import Connection, Exists, Row, exists, func, select

from durak.bots import LEVELS
from durak.protocol.bots import LADDER_PRESET
from durak.server.bot_accounts.accounts import is_online
from durak.server.bot_accounts.ratings import MODEL
from durak.server.db.locks import lock
from durak.server.db.schema.bot_accounts import bot_accounts, ladder
from durak.server.db.schema.players import players
from durak.server.db.schema.rooms import rooms
from durak.server.rooms import open_seated
from durak.table import Bot, Seating, Settings

SECONDS_BETWEEN_GAMES = 30
SECONDS_BETWEEN_ELEKTRONIKS_GAMES = 120  # it thinks on the server
ARRIVAL_SECONDS = 30
NEAREST = 2  # the opponent is drawn from this many, by their rating
MOST_CONSIDERED = 100
SETTINGS = Settings(LADDER_PRESET, 2, private=False, turn_seconds=30)


class Entrant(NamedTuple):
    id: str  # a player's, or a level
    mu: float


def table_of(connection: Connection, player: str, now: float) -> str | None:
    room: str | None = connection.scalar(select(ladder.c.room).where(ladder.c.entrant == player, _is_seated(now)))
    return room


def next_pair(connection: Connection, servers: Collection[str], with_elektronik: bool, now: float) -> list[str]:
    """The bot that has waited longest and an opponent for it, if a game is due and there are two to play it."""
    latest = select(func.max(ladder.c.paired_at))
    if _is_recent(connection.scalar(latest), SECONDS_BETWEEN_GAMES, now):
        return []
    waiting = [_entrant(row.player, row) for row in _waiting(connection, servers, now)]
    if not waiting:
        return []
    levels = {row.entrant: row for row in connection.execute(select(ladder).where(ladder.c.entrant.in_(LEVELS)))}
    rested = not any(_is_recent(row.paired_at, SECONDS_BETWEEN_ELEKTRONIKS_GAMES, now) for row in levels.values())
    first, *others = waiting
    if with_elektronik and rested:
        others = [_entrant(level, levels.get(level)) for level in LEVELS]
    random.shuffle(others)  # for those that are level
    nearest = sorted(others, key=lambda other: abs(other.mu - first.mu))[:NEAREST]
    return [first.id, random.choice(nearest).id] if nearest else []


def open_table(connection: Connection, servers: Collection[str], with_elektronik: bool, now: float) -> None:
    lock(connection, "ladder")
    if not (pair := next_pair(connection, servers, with_elektronik, now)):
        return
    seats = [Bot(entrant) if entrant in LEVELS else entrant for entrant in pair]
    order = Seating(purpose="paired", settings=SETTINGS, seats=seats, arrive_seconds=ARRIVAL_SECONDS)
    [room] = open_seated(connection, [order], now)
    for entrant in sorted(pair):
        player = None if entrant in LEVELS else entrant
        values = {"paired_at": now, "room": player and room}
        if not connection.execute(ladder.update().where(ladder.c.entrant == entrant).values(values)).rowcount:
            newcomer = {"entrant": entrant, "player": player, "mu": MODEL.mu, "sigma": MODEL.sigma, "games": 0}
            connection.execute(ladder.insert(), newcomer | values)


def _waiting(connection: Connection, servers: Collection[str], now: float) -> list[Row[Any]]:
    # A new account queues from when it was made, so that making more of them overtakes nobody.
    since = func.coalesce(ladder.c.paired_at, players.c.created_at)
    query = (
        select(bot_accounts.c.player, ladder.c.mu)
        .join_from(bot_accounts, players, players.c.id == bot_accounts.c.player)
        .outerjoin(ladder, ladder.c.entrant == bot_accounts.c.player)
        .where(bot_accounts.c.ladder, is_online(servers), ~players.c.banned, ~_is_seated(now))
    )
    return list(connection.execute(query.order_by(since).limit(MOST_CONSIDERED)))


def _is_seated(now: float) -> Exists:
    return exists().where(rooms.c.code == ladder.c.room, rooms.c.expires_at > now)


def _is_recent(at: float | None, seconds: float, now: float) -> bool:
    return at is not None and now - at < seconds


def _entrant(entrant: str, row: Row[Any] | None) -> Entrant:
    return Entrant(entrant, MODEL.mu if row is None or row.mu is None else row.mu)
