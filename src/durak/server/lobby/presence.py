"""Who has a lobby socket on which server. A player's seek and challenges end with their last row here."""

from collections.abc import Collection, Sequence

from sqlalchemy import BindParameter, Connection, bindparam, exists, func, select

from durak.server.db.locks import lock
from durak.server.db.schema.lobby import challenges, presence, seeks
from durak.server.db.schema.players import players

_ids: BindParameter[str] = bindparam("ids", expanding=True)
_remove = presence.delete().where(presence.c.server == bindparam("server"), presence.c.player.in_(_ids))
_add = presence.insert().from_select(
    ["player", "server"],
    select(players.c.id, bindparam("on", type_=presence.c.server.type)).where(
        players.c.id.in_(_ids), ~players.c.banned
    ),
)
_on_server = select(presence.c.player).where(presence.c.server == bindparam("server"))
_count = select(func.count(presence.c.player.distinct()))
_end_seeks = seeks.delete().where(~exists().where(presence.c.player == seeks.c.player))
_end_challenges = challenges.delete().where(~exists().where(presence.c.player == challenges.c.player))
_end_their_seeks = _end_seeks.where(seeks.c.player.in_(_ids))
_end_their_challenges = _end_challenges.where(challenges.c.player.in_(_ids)).returning(challenges.c.other)


def store(connection: Connection, server: str, arrived: Sequence[str], gone: Sequence[str]) -> list[str]:
    """Returns the players who have lost a challenge by it."""
    challenged = []
    for player in sorted(gone):
        lock(connection, f"presence:{player}")  # or two servers could each still see the other's row
    if gone:
        connection.execute(_remove, {"server": server, "ids": gone})
        connection.execute(_end_their_seeks, {"ids": gone})
        challenged = list(connection.scalars(_end_their_challenges, {"ids": gone}))
    if arrived:
        connection.execute(_remove, {"server": server, "ids": arrived})
        connection.execute(_add, {"on": server, "ids": arrived})
    return challenged


def forget_servers(connection: Connection, dead: Collection[str]) -> Sequence[str]:
    """Returns their players."""
    players = connection.scalars(
        presence.delete().where(presence.c.server.in_(dead)).returning(presence.c.player)
    ).all()
    connection.execute(_end_seeks)
    connection.execute(_end_challenges)
    return players


def on_server(connection: Connection, server: str) -> set[str]:
    return set(connection.scalars(_on_server, {"server": server}))


def servers(connection: Connection) -> set[str]:
    return set(connection.scalars(select(presence.c.server).distinct()))


def count(connection: Connection) -> int:
    return connection.execute(_count).scalar_one()
