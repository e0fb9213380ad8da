"""SQLite, for one server."""

import os
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, NullPool, create_engine, event
from sqlalchemy.exc import DBAPIError

from durak.server.db import migrations, private
from durak.server.db.backend import Backend, stored_revision
from durak.server.db.journal import Journal, driver_of, file_everything
from durak.server.db.log import Append, Row
from durak.server.errors import StartupError

LOCK_SECONDS = 5  # long enough for a server that is stopping
SUFFIXES = ("", "-wal", "-shm", "-lock")  # the database, SQLite's two files beside it, and ours
FAILURES = (sqlite3.Error, OSError, DBAPIError)


class SQLite(Backend):
    def __init__(self, path: Path) -> None:
        super().__init__()
        self._journal = Journal()
        try:
            with ExitStack() as stack:
                _check_access(path)
                revision = revision_of(path) if path.exists() else None
                path.parent.mkdir(private.FOLDER_MODE, parents=True, exist_ok=True)
                stack.enter_context(locked(path))
                _make_private(path.resolve())
                self.reader, self.writer = _engine(path), _engine(path)
                stack.callback(super().close)
                self._connection = connection = stack.enter_context(self.writer.connect())
                with connection.begin():
                    _begin_writing(connection)
                    connection.exec_driver_sql("PRAGMA cache_size = -32768")  # KB
                    connection.exec_driver_sql("PRAGMA wal_autocheckpoint = 400")  # pages: moves wait while it runs
                    if revision != migrations.REVISIONS[-1]:
                        migrations.upgrade(connection)
                    file_everything(driver_of(connection))
                self._opened = stack.pop_all()
        except FAILURES as error:
            raise StartupError(f"Can't open the database {path}: {cause_of(error)}.") from None

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        self._journal.begin()
        try:
            with self._connection.begin():
                _begin_writing(self._connection)
                yield self._connection
        except sqlite3.Error as error:  # from statements that go straight to the driver for speed
            raise DBAPIError.instance(None, None, error, sqlite3.Error) from None
        finally:
            driver_of(self._connection).rollback()  # a commit that fails can leave its transaction open
        self._journal.committed()

    def add_to_log(self, connection: Connection, appends: list[Append]) -> list[Append]:
        return self._journal.write(driver_of(connection), appends)

    def pending_rows(self, code: str) -> Sequence[Row]:
        return self._journal.pending_rows(code)

    def close(self) -> None:
        # If this fails, the next start moves the journal's entries into the log.
        with self._opened, suppress(DBAPIError), self.transaction() as connection:
            file_everything(driver_of(connection))


def cause_of(error: Exception) -> object:
    if isinstance(error, OSError):
        return error.strerror or error
    return error.orig if isinstance(error, DBAPIError) else error


def read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)


@contextmanager
def connected(path: Path, writing: bool) -> Iterator[Connection]:
    """A command's transaction. It takes no `-lock`, which a running server holds."""
    opener = sqlite3.connect if writing else read_only
    engine = create_engine("sqlite://", creator=lambda: opener(path), hide_parameters=True, poolclass=NullPool)
    with engine.begin() as connection:
        connection.exec_driver_sql("BEGIN IMMEDIATE" if writing else "BEGIN")
        yield connection


def revision_of(path: Path) -> str | None:
    """Reads without writing, so that a file which we refuse stays as it was."""
    with connected(path, writing=False) as connection:
        return stored_revision(connection, path)


def lock_file(path: Path) -> Path:
    return Path(f"{path.resolve()}-lock")


def _make_private(path: Path) -> None:
    """SQLite gives the files that it adds the permissions of the database."""
    private.create(path)
    for suffix in SUFFIXES:
        private.restrict(Path(f"{path}{suffix}"))


def _check_access(path: Path) -> None:
    """SQLite itself says only "unable to open", or opens a read-only file and fails at the first move."""
    folder = next(parent for parent in path.parents if os.access(parent, os.F_OK))
    needs = {folder: os.W_OK | os.X_OK}
    needs |= {Path(f"{path}{suffix}"): os.R_OK | os.W_OK for suffix in SUFFIXES}
    for place, needed in needs.items():
        if os.access(place, os.F_OK) and not os.access(place, needed):
            remedy = "Give it to the server's user, with chown and chmod"
            raise PermissionError(f"this user may not read and write {place}. {remedy}")
    if path.is_dir():
        raise IsADirectoryError("that is a folder. Name a file in it, such as durak.db")


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keeps other servers out, but not backups. SQLite's own lock works on every system, and ends with its process."""
    private.create(lock_file(path))
    with closing(sqlite3.connect(lock_file(path), timeout=LOCK_SECONDS, check_same_thread=False)) as lock:
        try:
            lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            advice = "Stop it first: only PostgreSQL can be shared."
            raise StartupError(f"A server is already using the database {path}. {advice}") from None
        yield


def _engine(path: Path) -> Engine:
    # Parameters hold decks and password hashes, so they must stay out of error messages.
    engine = create_engine(URL.create("sqlite", database=str(path)), hide_parameters=True)
    event.listen(engine, "connect", _set_up)
    return engine


def _set_up(connection: Any, _: object) -> None:
    connection.isolation_level = None  # the driver's own BEGIN leaves schema changes out of the transaction
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA fullfsync = ON")  # on macOS, a plain fsync leaves the data in the drive's cache


def _begin_writing(connection: Connection) -> None:
    """Not as a listener on the engine, which would slow every statement."""
    driver_of(connection).execute("BEGIN IMMEDIATE")
