"""The database as a command opens it, beside servers that may be running. Only `durak serve` upgrades one."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError

from durak.server.db import migrations, postgres, sqlite
from durak.server.db.backend import stored_revision
from durak.server.db.opening import read_url, sqlite_path
from durak.server.errors import StartupError


@contextmanager
def transaction(location: str, *, writing: bool) -> Iterator[Connection]:
    """It has no time limit, and one that only reads sees a single moment. Failures raise `StartupError`."""
    if not holds_site(location):
        raise StartupError(f"The database {_name_of(location)} holds no site. `durak serve` starts one.")
    with _connected(location, writing) as connection:
        yield connection


def holds_site(location: str) -> bool:
    """False for an empty database. It only reads, and raises `StartupError` for that of any other release."""
    name = _name_of(location)
    with _connected(location, writing=False) as connection:
        revision = stored_revision(connection, name)
    if revision not in (None, migrations.REVISIONS[-1]):
        remedy = "`durak serve` upgrades it. To keep it for going back, serve a copy, or use the release that wrote it."
        raise StartupError(f"The database {name} is from an earlier release, and was left as it is. {remedy}")
    return revision is not None


def existing_file(location: str) -> Path | None:
    """None for PostgreSQL."""
    try:
        if path := sqlite_path(read_url(location)):
            path.stat()
    except FileNotFoundError as error:
        raise StartupError(f"There is no database at {error.filename}.") from None
    except OSError as error:
        raise StartupError(f"Can't open the database {error.filename}: {error.strerror}.") from None
    return path


def _name_of(location: str) -> object:
    url = read_url(location)
    return sqlite_path(url) or postgres.name_of(url)


@contextmanager
def _connected(location: str, writing: bool) -> Iterator[Connection]:
    path = existing_file(location)
    opening = sqlite.connected(path, writing) if path else postgres.connected(read_url(location), writing)
    try:
        with opening as connection:
            yield connection
    except DBAPIError as error:
        raise StartupError(f"Can't use the database {_name_of(location)}: {str(error.orig).splitlines()[0]}.") from None
