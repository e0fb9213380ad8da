"""Telegram sends an update again until a later poll confirms it, as after a restart or a change of server."""

from sqlalchemy import Connection, select

from durak.server.db.locks import lock
from durak.server.db.schema.telegram import telegram_updates

KEPT_SECONDS = 2 * 24 * 3600  # Telegram keeps an update for a day


def note(connection: Connection, update: int, now: float) -> bool:
    """Says whether it is new. Ids are kept one by one, since Telegram may start counting again from any number."""
    lock(connection, "telegram updates")
    if connection.execute(select(telegram_updates).where(telegram_updates.c.id == update)).first():
        return False
    connection.execute(telegram_updates.insert(), {"id": update, "at": now})
    return True


def delete_old(connection: Connection, now: float) -> int:
    return connection.execute(telegram_updates.delete().where(telegram_updates.c.at < now - KEPT_SECONDS)).rowcount
