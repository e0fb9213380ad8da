"""SQLite, for one server."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event
from sqlalchemy.exc import DBAPIError

from durak.server.errors import StartupError
from durak.server.storage import migrations
from durak.server.storage.backend import Backend, check_revision
from durak.server.storage.rooms import Append


class SQLite(Backend):
    def __init__(self, path: Path) -> None:
        try:
            revision = stored_revision(path)
            path.parent.mkdir(parents=True, exist_ok=True)
            self.reader, self.writer = _engine(path), _engine(path)
            event.listen(self.writer, "begin", _begin_writing)
            with self.writer.begin() as connection:
                connection.exec_driver_sql("PRAGMA cache_size = -32768")  # KB: a page for each busy room's log
                if revision != migrations.REVISIONS[-1]:
                    migrations.upgrade(connection)
        except (sqlite3.Error, OSError, DBAPIError) as error:
            cause = error.orig if isinstance(error, DBAPIError) else error
            raise StartupError(f"Can't open the database {path}: {cause}.") from None

    def add_to_log(self, connection: Connection, appends: list[Append]) -> list[Append]:
        # One statement, because the driver would give up the interpreter's lock after each row and wait to get it back.
        values = ", ".join(["(?, ?, ?)"] * len(appends))
        flat = tuple(value for append in appends for value in (append.code, append.seq, append.entry))
        connection.exec_driver_sql(f"INSERT INTO log (room, seq, entry) VALUES {values}", flat)
        return []

    @contextmanager
    def lengthy(self, writing: bool) -> Iterator[Connection]:
        with (self.writer if writing else self.reader).begin() as connection:
            if not writing:
                connection.exec_driver_sql("BEGIN")
            yield connection


def read_only(path: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True))


def stored_revision(path: Path) -> str | None:
    """Reads without writing, so that a file which we refuse stays as it was."""
    if not path.exists():
        return None
    with read_only(path) as connection:
        tables = {name for (name,) in connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}
        ours = "alembic_version" in tables
        row = connection.execute("SELECT version_num FROM alembic_version").fetchone() if ours else None
    revision = None if row is None else str(row[0])
    check_revision(path, bool(tables), revision)
    return revision


def _engine(path: Path) -> Engine:
    # Parameters hold decks and password hashes, so they must stay out of error messages.
    engine = create_engine(URL.create("sqlite", database=str(path)), hide_parameters=True)
    event.listen(engine, "connect", _set_up)
    return engine


def _set_up(connection: Any, _: object) -> None:
    connection.isolation_level = None  # the driver's own BEGIN leaves schema changes out of the transaction
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = FULL")


def _begin_writing(connection: Connection) -> None:
    connection.exec_driver_sql("BEGIN IMMEDIATE")
