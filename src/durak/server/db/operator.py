"""The database as an operator's command opens it, beside servers that may be running."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager

from sqlalchemy import URL, Connection, NullPool, create_engine
from sqlalchemy.exc import DBAPIError

from durak.server.db import migrations
from durak.server.db.opening import open_backend, read_url, sqlite_path
from durak.server.db.sqlite import stored_revision
from durak.server.errors import StartupError


@contextmanager
def transaction(location: str, *, writing: bool) -> Iterator[Connection]:
    """Failures raise `StartupError`."""
    path = sqlite_path(read_url(location))
    if path and not path.is_file():
        raise StartupError(f"There is no database at {path}.")
    try:
        if path and stored_revision(path) == migrations.REVISIONS[-1]:
            # Opening it as a server does would need the lock that a running server holds.
            url = URL.create("sqlite", database=str(path))
            with create_engine(url, hide_parameters=True, poolclass=NullPool).begin() as connection:
                yield connection
        else:
            with closing(open_backend(location)) as backend, backend.long_transaction(writing) as connection:
                yield connection
    except (DBAPIError, sqlite3.Error) as error:
        cause = error.orig if isinstance(error, DBAPIError) else error
        raise StartupError(f"Can't use the database: {str(cause).splitlines()[0]}.") from None
