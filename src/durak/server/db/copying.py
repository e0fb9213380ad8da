"""Backups, and moving a site from one database to another. The source is never changed.

Failures raise `StartupError`.
"""

import hashlib
import os
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from sqlalchemy import Connection, Table, select
from sqlalchemy.exc import DBAPIError

from durak.server.db import operator, private, sqlite
from durak.server.db.opening import open_backend, read_url, sqlite_path
from durak.server.db.schema import metadata
from durak.server.errors import StartupError

ROWS_AT_A_TIME = 2000

Rows = Sequence[dict[str, Any]]


def back_up(location: str, target: Path) -> None:
    """Copies one moment of an SQLite database of any earlier release, without holding up a server that is using it."""
    if (source := operator.existing_file(location)) is None:
        raise StartupError("This backs up SQLite. For PostgreSQL, use pg_dump.")
    if os.path.lexists(target):
        raise StartupError(f"{target} exists already. Choose another name.")
    try:
        with TemporaryDirectory(prefix="durak-", suffix=".partial", dir=target.parent) as folder:
            _snapshot(source, Path(folder)).rename(target)
    except sqlite.FAILURES as error:
        raise StartupError(f"Can't back up {source} to {target}: {sqlite.cause_of(error)}.") from None


def copy(source: str, target: str) -> dict[str, int]:
    """Copies everything into an empty database, reads it back, and commits only if it matches. Returns row counts."""
    with _reading(source) as reading:
        if (path := sqlite_path(read_url(target))) is None or os.path.exists(path):  # noqa: PTH110 (it never raises)
            operator.holds_site(target)  # which refuses an older one, since opening it would upgrade it
        with closing(open_backend(target)), operator.transaction(target, writing=True) as writing:
            if any(writing.execute(select(table).limit(1)).first() for table in metadata.sorted_tables):
                raise StartupError("The target database is not empty, so nothing was copied.")
            try:
                return {table.name: _copy_table(table, reading, writing) for table in metadata.sorted_tables}
            except DBAPIError as error:
                raise StartupError(f"Nothing was copied: {str(error.orig).splitlines()[0]}") from None


def _snapshot(source: Path, folder: Path) -> Path:
    sqlite.revision_of(source)
    private.create(file := folder / "durak.db")
    with closing(sqlite.read_only(source)) as database, closing(sqlite3.connect(file)) as backup:
        database.backup(backup)
        backup.execute("PRAGMA journal_mode = DELETE")  # so that it is whole in one file
        if (fault := backup.execute("PRAGMA quick_check").fetchone()[0]) != "ok":
            raise sqlite3.DatabaseError(fault.splitlines()[-1])
    return file


@contextmanager
def _reading(location: str) -> Iterator[Connection]:
    """An SQLite file is read through a temporary copy, which can be upgraded and recovered from a crash."""
    with ExitStack() as stack:
        if source := operator.existing_file(location):
            try:
                if sqlite.lock_file(source).exists():  # a backup has none, and gets none
                    stack.enter_context(sqlite.locked(source))
                location = str(_snapshot(source, Path(stack.enter_context(TemporaryDirectory(prefix="durak-")))))
            except sqlite.FAILURES as error:
                raise StartupError(f"Can't copy {source}: {sqlite.cause_of(error)}.") from None
            open_backend(location).close()
        yield stack.enter_context(operator.transaction(location, writing=False))


def _copy_table(table: Table, reading: Connection, writing: Connection) -> int:
    count = digest = 0
    for rows in _batches(table, reading):
        writing.execute(table.insert(), rows)
        count, digest = count + len(rows), digest + _digest(rows)
    if sum(map(_digest, _batches(table, writing))) != digest:
        raise StartupError(f"The table {table.name} read back differently, so nothing was copied.")
    return count


def _batches(table: Table, connection: Connection) -> Iterator[Rows]:
    for rows in connection.execute(select(table).execution_options(yield_per=ROWS_AT_A_TIME)).mappings().partitions():
        yield [{column: _storable(value) for column, value in row.items()} for row in rows]


def _storable(value: object) -> object:
    """PostgreSQL's text can't hold a NUL, and an older SQLite file may have one in a command's id."""
    return value.replace("\0", "\N{REPLACEMENT CHARACTER}") if isinstance(value, str) else value


def _digest(rows: Rows) -> int:
    """A sum, since the two databases return rows in different orders."""
    return sum(int.from_bytes(hashlib.sha256(repr(tuple(row.values())).encode()).digest()) for row in rows)
