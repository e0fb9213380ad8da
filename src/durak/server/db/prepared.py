"""Statements that every game runs. On SQLite, SQLAlchemy's work on each would cost more than running it."""

import sqlite3
from collections.abc import Mapping, Sequence
from typing import Any, cast

from sqlalchemy import Connection, Delete, Insert, TextClause, Update
from sqlalchemy.dialects import sqlite


class Prepared:
    """Every run must give the same keys, with plain values: even a constant has to come as a key.

    The transaction turns the driver's errors into ours.
    """

    def __init__(self, statement: Insert | Update | Delete | TextClause) -> None:
        self._statement = statement
        self._sql: str | None = None

    def run(self, connection: Connection, rows: Sequence[Mapping[str, Any]]) -> None:
        if connection.dialect.name != "sqlite":
            connection.execute(self._statement, rows)
            return
        if self._sql is None:
            dialect = sqlite.dialect(paramstyle="named")
            self._sql = str(self._statement.compile(dialect=dialect, column_keys=list(rows[0])))
        driver_of(connection).executemany(self._sql, rows)


def driver_of(connection: Connection) -> sqlite3.Connection:
    return cast(sqlite3.Connection, connection.connection.dbapi_connection)
