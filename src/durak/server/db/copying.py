"""Backups, and moving a site from one database to another. Failures raise `StartupError`."""

import hashlib
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, Table, select
from sqlalchemy.exc import DBAPIError

from durak.server.db.opening import open_backend, read_url, sqlite_path
from durak.server.db.schema import metadata
from durak.server.db.sqlite import read_only, stored_revision
from durak.server.errors import StartupError

ROWS_AT_A_TIME = 2000


def back_up(location: str, target: Path) -> None:
    """Copies one moment of an SQLite database, without holding up a server that is using it."""
    if (source := _existing_file(location)) is None:
        raise StartupError("This backs up SQLite. For PostgreSQL, use pg_dump.")
    if target.exists():
        raise StartupError(f"{target} exists already. Choose another name.")
    unfinished = target.with_name(target.name + ".partial")
    try:
        stored_revision(source)
        unfinished.unlink(missing_ok=True)
        unfinished.touch(0o600)  # it holds live hands and password hashes
        with read_only(source) as database, closing(sqlite3.connect(unfinished)) as backup:
            database.backup(backup)
            backup.execute("PRAGMA journal_mode = DELETE")  # so that it is whole in one file
            if (fault := backup.execute("PRAGMA quick_check").fetchone()[0]) != "ok":
                raise sqlite3.DatabaseError(fault.splitlines()[-1])
        unfinished.rename(target)
    except (sqlite3.Error, OSError) as error:
        raise StartupError(f"Can't back up {source} to {target}: {error}.") from None
    finally:
        if unfinished.is_file():
            unfinished.unlink()


def copy(source_location: str, target_location: str) -> dict[str, int]:
    """Copies everything into an empty database, reads it back, and commits only if it matches. Returns row counts."""
    _existing_file(source_location)
    with closing(open_backend(source_location)) as source, closing(open_backend(target_location)) as target:
        try:
            with target.long_transaction(writing=True) as writing, source.long_transaction(writing=False) as reading:
                if any(writing.execute(select(table).limit(1)).first() for table in metadata.sorted_tables):
                    raise StartupError("The target database is not empty, so nothing was copied.")
                return {table.name: _copy_table(table, reading, writing) for table in metadata.sorted_tables}
        except DBAPIError as error:
            raise StartupError(f"Nothing was copied: {str(error.orig).splitlines()[0]}") from None


def _copy_table(table: Table, reading: Connection, writing: Connection) -> int:
    count = digest = 0
    for rows in _batches(table, reading):
        writing.execute(table.insert(), [row._asdict() for row in rows])
        count, digest = count + len(rows), digest + _digest(rows)
    if sum(map(_digest, _batches(table, writing))) != digest:
        raise StartupError(f"The table {table.name} read back differently, so nothing was copied.")
    return count


def _batches(table: Table, connection: Connection) -> Iterator[Sequence[Any]]:
    return connection.execute(select(table).execution_options(yield_per=ROWS_AT_A_TIME)).partitions()


def _digest(rows: Sequence[Any]) -> int:
    """A sum, since the two databases return rows in different orders."""
    return sum(int.from_bytes(hashlib.sha256(repr(tuple(row)).encode()).digest()) for row in rows)


def _existing_file(location: str) -> Path | None:
    path = sqlite_path(read_url(location))
    if path and not path.is_file():
        raise StartupError(f"There is no database at {path}.")
    return path
