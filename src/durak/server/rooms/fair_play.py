"""No help from a bot for a player who is in a game with people.

It goes by who asks. Going by the cards asked about would tell a stranger when they had guessed a live hand.
"""

from sqlalchemy import Connection, bindparam, exists, or_, select

from durak.protocol.errors import Refused
from durak.server.db.schema.rooms import rooms, seats
from durak.server.web.context import AppContext

_others = seats.alias()
_game_with_people = (
    select(rooms.c.code)
    .join(seats, seats.c.room == rooms.c.code)
    .where(seats.c.player == bindparam("player"), rooms.c.status == "playing", rooms.c.expires_at > bindparam("now"))
    .where(
        or_(
            exists().where(_others.c.room == rooms.c.code, _others.c.player != seats.c.player),
            rooms.c.purpose == "tournament",  # its points count against people, even with only bots left at the table
        )
    )
    .limit(1)
)


async def refuse_if_playing(context: AppContext, player: str) -> None:
    if await context.database.read(_is_playing, player, context.clock.now()):
        raise Refused("in_a_game")


def _is_playing(connection: Connection, player: str, now: float) -> bool:
    return connection.scalar(_game_with_people, {"player": player, "now": now}) is not None
