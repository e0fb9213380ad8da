"""Opening a database: checked before it is touched, then brought up to date."""

import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from durak.server.errors import StartupError
from durak.server.storage import migrations


def open_engines(location: str) -> tuple[Engine, Engine]:
    """An engine for reading and one for writing. `location` is a URL or the path of an SQLite file."""
    url = _url(location)
    path = Path(url.database or "")
    try:
        revision = _stored_revision(path)
        if revision is not None and revision not in migrations.REVISIONS:
            raise StartupError(f"The database {path} is from a newer release of pydurak. Upgrade to open it.")
        path.parent.mkdir(parents=True, exist_ok=True)
        reader, writer = _sqlite_engine(url), _sqlite_engine(url)
        event.listen(writer, "begin", _begin_writing)
        with writer.begin() as connection:
            if revision != migrations.REVISIONS[-1]:
                migrations.upgrade(connection)
    except (sqlite3.Error, OSError, DBAPIError) as error:
        cause = error.orig if isinstance(error, DBAPIError) else error
        raise StartupError(f"Can't open the database {path}: {cause}.") from None
    return reader, writer


def _url(location: str) -> URL:
    try:
        url = make_url(location) if "://" in location else URL.create("sqlite", database=location)
    except (ArgumentError, ValueError):
        raise StartupError("The database must be a file's path, or a URL such as sqlite:///durak.db.") from None
    if url.drivername not in ("sqlite", "sqlite+pysqlite"):
        raise StartupError(f"A {url.drivername} database is not supported. Use a URL such as sqlite:///durak.db.")
    if url.database in (None, "", ":memory:"):
        raise StartupError("The database must be a file, since every move is saved.")
    return url.set(database=str(Path(url.database or "").expanduser().absolute()))


def _stored_revision(path: Path) -> str | None:
    """Reads without writing, so that a file which we refuse stays as it was."""
    if not path.exists():
        return None
    with closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)) as connection:
        tables = {name for (name,) in connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}
        if not tables:
            return None
        row = None
        if "alembic_version" in tables:
            row = connection.execute("SELECT version_num FROM alembic_version").fetchone()
        if row is None:
            raise StartupError(f"The database {path} belongs to another program. Choose another with --database.")
        return str(row[0])


def _sqlite_engine(url: URL) -> Engine:
    # Parameters hold decks and password hashes, so they must stay out of error messages.
    engine = create_engine(url, hide_parameters=True)
    event.listen(engine, "connect", _set_up_sqlite)
    return engine


def _set_up_sqlite(connection: Any, _: object) -> None:
    connection.isolation_level = None  # the driver's own BEGIN leaves schema changes out of the transaction
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = FULL")


def _begin_writing(connection: Connection) -> None:
    connection.exec_driver_sql("BEGIN IMMEDIATE")
