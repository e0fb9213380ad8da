"""Keeps two servers from doing the same work at once."""

from sqlalchemy import Connection, func, select


def lock(connection: Connection, name: str) -> None:
    """Waits for any other transaction that has taken this name, and holds it until this one ends.

    Whatever is read afterwards includes that transaction's changes. SQLite has one writer at a time anyway.
    """
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_advisory_xact_lock(func.hashtextextended(name, 0))))
