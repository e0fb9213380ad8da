"""Statements that every game runs. On SQLite, SQLAlchemy's work on each would cost more than running it."""

import sqlite3
from collections.abc import Mapping, Sequence
from typing import Any, cast

from sqlalchemy import Connection, Delete, Insert, Select, TextClause, Update
from sqlalchemy.dialects import sqlite


class Prepared:
    """Every run must give the same keys, with plain values: even a constant has to come as a key.

    The transaction turns the driver's errors into ours.
    """

    def __init__(self, statement: Insert | Update | Delete | Select[Any] | TextClause) -> None:
        self._statement = statement
        self._sql: str | None = None

    def run(self, connection: Connection, rows: Sequence[Mapping[str, Any]]) -> None:
        if connection.dialect.name == "sqlite":
            driver_of(connection).executemany(self._sql or self._compile(rows[0]), rows)
        else:
            connection.execute(self._statement, rows)

    def fetch(self, connection: Connection, values: Mapping[str, Any]) -> Sequence[Sequence[Any]]:
        if connection.dialect.name == "sqlite":
            return driver_of(connection).execute(self._sql or self._compile(values), values).fetchall()
        return connection.execute(self._statement, values).all()

    def _compile(self, values: Mapping[str, Any]) -> str:
        self._sql = str(self._statement.compile(dialect=sqlite.dialect(paramstyle="named"), column_keys=list(values)))
        return self._sql


def driver_of(connection: Connection) -> sqlite3.Connection:
    return cast(sqlite3.Connection, connection.connection.dbapi_connection)
