"""Who is present at an evening: connected to the lobby or to the tournament, or checked in a short while ago."""

from collections.abc import Collection

from sqlalchemy import ColumnElement, Connection, and_, exists, or_, select

from durak.protocol.tournaments import CHECK_IN_SECONDS
from durak.server.db.schema.lobby import hidden_players, presence
from durak.server.db.schema.tournaments import entrants, tournament_sockets, tournaments
from durak.server.tournaments import store

KEPT_SECONDS = 24 * 3600  # after the end


def present(connection: Connection, code: str, servers: Collection[str], now: float) -> frozenset[int]:
    """The entrants' numbers. `servers` are the living ones, since one that crashed has left its rows behind."""
    return _numbers(connection, code, or_(_checked_in(now), _connected(servers)))


def seen_to_be_present(connection: Connection, code: str, servers: Collection[str], now: float) -> frozenset[int]:
    """For the page. Somebody who hides that they are online shows only by checking in."""
    visible = ~exists().where(hidden_players.c.player == entrants.c.player)
    return _numbers(connection, code, or_(_checked_in(now), and_(_connected(servers), visible)))


def add_socket(connection: Connection, code: str, socket: str, server: str, player: str) -> None:
    row = {"tournament": code, "id": socket, "server": server, "player": player}
    connection.execute(tournament_sockets.insert(), row)


def remove_socket(connection: Connection, code: str, socket: str) -> None:
    connection.execute(tournament_sockets.delete().filter_by(tournament=code, id=socket))


def delete_left_behind(connection: Connection, now: float) -> int:
    needed = select(tournaments.c.code).where(or_(store.IS_UNFINISHED, tournaments.c.phase_at > now - KEPT_SECONDS))
    return connection.execute(
        tournament_sockets.delete().where(tournament_sockets.c.tournament.not_in(needed))
    ).rowcount


def _numbers(connection: Connection, code: str, condition: ColumnElement[bool]) -> frozenset[int]:
    return frozenset(connection.scalars(select(entrants.c.number).where(entrants.c.tournament == code, condition)))


def _checked_in(now: float) -> ColumnElement[bool]:
    return entrants.c.checked_in_at > now - CHECK_IN_SECONDS


def _connected(servers: Collection[str]) -> ColumnElement[bool]:
    sockets = tournament_sockets.c
    return or_(
        exists().where(presence.c.player == entrants.c.player, presence.c.server.in_(servers)),
        exists().where(
            sockets.tournament == entrants.c.tournament,
            sockets.player == entrants.c.player,
            sockets.server.in_(servers),
        ),
    )
