"""Who has a lobby socket on which server. A player's seek and challenges end with their last row here."""

from collections.abc import Collection, Mapping, Sequence

from sqlalchemy import BindParameter, Connection, bindparam, exists, select

from durak.server.db.locks import lock
from durak.server.db.schema.lobby import challenges, hidden_players, presence, seeks
from durak.server.db.schema.players import players

SHOWN_ONLINE = select(presence.c.player).where(~exists().where(hidden_players.c.player == presence.c.player))

_ids: BindParameter[str] = bindparam("ids", expanding=True)
_remove = presence.delete().where(presence.c.server == bindparam("server"), presence.c.player.in_(_ids))
_add = presence.insert().from_select(
    ["player", "server", "in_view"],
    select(
        players.c.id, bindparam("on", type_=presence.c.server.type), bindparam("looks", type_=presence.c.in_view.type)
    ).where(players.c.id == bindparam("who"), ~players.c.banned),
)
_on_server = select(presence.c.player, presence.c.in_view).where(presence.c.server == bindparam("server"))
_end_seeks = seeks.delete().where(~exists().where(presence.c.player == seeks.c.player))
_sender_is_gone = ~exists().where(presence.c.player == challenges.c.player)
_end_challenges = challenges.delete().where(_sender_is_gone)
_end_their_seeks = _end_seeks.where(seeks.c.player.in_(_ids))
_end_their_challenges = _end_challenges.where(challenges.c.player.in_(_ids))
_challenged = select(challenges.c.other).where(challenges.c.player.in_(_ids), _sender_is_gone)


def store(connection: Connection, server: str, here: Mapping[str, bool], gone: Sequence[str]) -> list[str]:
    """`here` says of each whether they have the site in view. Returns the players who have lost a challenge by it."""
    challenged = []
    for player in sorted(gone):
        lock(connection, f"presence:{player}")  # or two servers could each still see the other's row
    connection.execute(_remove, {"server": server, "ids": [*here, *gone]})
    for player, in_view in here.items():
        connection.execute(_add, {"on": server, "who": player, "looks": in_view})
    if gone:
        challenged = list(connection.scalars(_challenged, {"ids": gone}))
        connection.execute(_end_their_seeks, {"ids": gone})
        connection.execute(_end_their_challenges, {"ids": gone})
    return challenged


def forget_servers(connection: Connection, dead: Collection[str]) -> Sequence[str]:
    """Returns their players."""
    players = connection.scalars(select(presence.c.player).where(presence.c.server.in_(dead))).all()
    connection.execute(presence.delete().where(presence.c.server.in_(dead)))
    connection.execute(_end_seeks)
    connection.execute(_end_challenges)
    return players


def on_server(connection: Connection, server: str) -> dict[str, bool]:
    return {row.player: row.in_view for row in connection.execute(_on_server, {"server": server})}


def servers(connection: Connection) -> set[str]:
    return set(connection.scalars(select(presence.c.server).distinct()))
