"""Owners and moderators."""

import time

from sqlalchemy import Connection, exists, select

from durak.protocol.errors import Refused
from durak.protocol.http import Role
from durak.server.db.locks import lock
from durak.server.db.schema.players import links, players
from durak.server.db.schema.telegram import telegram_users

CAN_SIGN_IN = players.c.username.is_not(None) | exists().where(telegram_users.c.player == players.c.id)


def lock_roles(connection: Connection) -> None:
    """No role changes until this transaction ends, so two owners can't remove each other at once."""
    lock(connection, "roles")


def may_act_on(connection: Connection, by: str, player: str | None) -> bool:
    """An owner may act on anybody, and a moderator on those who are not staff."""
    return (role := _role_of(connection, by)) == "owner" or (role is not None and not _role_of(connection, player))


def set_role(connection: Connection, player: str, role: Role, *, force: bool = False) -> None:
    """`force` lets the last owner go."""
    lock_roles(connection)
    row = connection.execute(select(players, CAN_SIGN_IN.label("can_sign_in")).where(players.c.id == player)).one()
    if role != "player" and not row.can_sign_in:
        raise Refused("needs_account")
    if role != "player" and row.banned:
        raise Refused("bad_request", "A banned player can't be staff.")
    if role != "owner" and not force:
        refuse_if_last_owner(connection, player)
    if row.role == "owner" != role:  # or a link that they kept could give the role back
        connection.execute(links.delete().where(links.c.reset))
    changed = {"role": None if role == "player" else role, "moderated_at": time.time()}  # so that open sockets follow
    connection.execute(players.update().where(players.c.id == player).values(changed))


def refuse_if_last_owner(connection: Connection, player: str) -> None:
    if connection.scalars(select(players.c.id).where(players.c.role == "owner")).all() == [player]:
        raise Refused("last_owner")


def _role_of(connection: Connection, player: str | None) -> str | None:
    role: str | None = connection.scalar(select(players.c.role).where(players.c.id == player))
    return role
