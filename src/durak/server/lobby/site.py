"""What anybody may know of the games on the site."""

from typing import Any

from msgspec import json
from sqlalchemy import Connection, and_, bindparam, exists, func, select

from durak.protocol.lobby import PublicGame
from durak.server.db.schema.lobby import presence
from durak.server.db.schema.players import players
from durak.server.db.schema.rooms import rooms, seats
from durak.table.events import Settings
from durak.table.room import HOUR, KEPT_IN_A_GAME
from durak.table.table_views import wire_settings

GAMES_SHOWN = 30
# A game that everybody has walked away from is kept for weeks. One that is older than this is taken to be such.
LONGEST_GAME_SECONDS = HOUR

_in_progress = and_(rooms.c.status == "playing", rooms.c.expires_at > bindparam("expiry"))
_playing = (
    select(func.count(seats.c.player.distinct()))
    .join(rooms, rooms.c.code == seats.c.room)
    .where(_in_progress, exists().where(presence.c.player == seats.c.player))
)
_rating = (
    select(func.avg(players.c.rating)).join(seats, seats.c.player == players.c.id).where(seats.c.room == rooms.c.code)
)
_public_games = (
    select(rooms.c.code, rooms.c.settings, rooms.c.bots, _rating.scalar_subquery().label("rating"))
    .where(_in_progress, rooms.c.settings.contains('"private":false'))
    .order_by(rooms.c.expires_at.desc())
    .limit(GAMES_SHOWN)
)


def count_playing(connection: Connection, now: float) -> int:
    return connection.execute(_playing, _dealt_lately(now)).scalar_one()


def public_games(connection: Connection, now: float) -> list[PublicGame]:
    """The newest first."""
    return [
        PublicGame(
            row.code,
            wire_settings(json.decode(row.settings, type=Settings)),
            row.bots,
            row.rating and round(row.rating),
        )
        for row in connection.execute(_public_games, _dealt_lately(now))
    ]


def _dealt_lately(now: float) -> dict[str, Any]:
    return {"expiry": now - LONGEST_GAME_SECONDS + KEPT_IN_A_GAME}
