"""Notifications, for entrants who do not have the site in view."""

from sqlalchemy import Connection

from durak.server.tournaments import store


def remind(connection: Connection, code: str, now: float) -> None:
    """Once for each start time."""
    if not store.locked(connection, code).reminded:
        store.update(connection, code, reminded=True)
