"""The browsers' subscriptions, and the site's key."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, Row, exists, select

from durak.protocol.notifications import PushAddress
from durak.server.db.locks import lock
from durak.server.db.schema.notifications import push_addresses, push_key
from durak.server.db.schema.players import tokens

MOST_DEVICES = 10  # of one player; the one that was seen longest ago makes room

_signed_in = exists().where(tokens.c.hash == push_addresses.c.session)


def add(connection: Connection, player: str, session: str, address: PushAddress, site: str, now: float) -> None:
    """A browser has one address, which belongs to whoever sent it last."""
    lock(connection, f"push:{address.endpoint}")
    column = push_addresses.c
    connection.execute(
        push_addresses.delete().where((column.endpoint == address.endpoint) | (column.session == session))
    )
    row = {"endpoint": address.endpoint, "p256dh": address.p256dh, "auth": address.auth}
    connection.execute(push_addresses.insert().values(player=player, session=session, site=site, renewed_at=now), row)
    latest = select(column.endpoint).where(column.player == player).order_by(column.renewed_at.desc())
    oldest = connection.scalars(latest.offset(MOST_DEVICES)).all()
    connection.execute(push_addresses.delete().where(column.endpoint.in_(oldest)))


def of_player(connection: Connection, player: str) -> Sequence[Row[Any]]:
    return connection.execute(select(push_addresses).where(push_addresses.c.player == player, _signed_in)).all()


def remove(connection: Connection, endpoint: str) -> None:
    connection.execute(push_addresses.delete().where(push_addresses.c.endpoint == endpoint))


def remove_of_session(connection: Connection, session: str) -> None:
    connection.execute(push_addresses.delete().where(push_addresses.c.session == session))


def delete_signed_out(connection: Connection, _now: float) -> int:
    return connection.execute(push_addresses.delete().where(~_signed_in)).rowcount


def private_key(connection: Connection) -> str | None:
    return connection.execute(select(push_key.c.pem)).scalar()


def keep_private_key(connection: Connection, pem: str) -> str:
    """Returns the site's key, which is another if another server was first."""
    lock(connection, "push key")
    if kept := private_key(connection):
        return kept
    connection.execute(push_key.insert(), {"id": 1, "pem": pem})
    return pem
