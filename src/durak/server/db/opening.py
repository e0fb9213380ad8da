"""From what somebody typed to an open database."""

import os
from pathlib import Path

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from durak.server.db.backend import Backend
from durak.server.db.postgres import Postgres
from durak.server.db.sqlite import SQLite
from durak.server.errors import StartupError

EXAMPLES = "a file's path, or a URL such as sqlite:///durak.db or postgresql://user@host/durak"


def open_backend(location: str) -> Backend:
    """For a server: it creates or upgrades the tables. Commands go through `operator`."""
    url = read_url(location)
    path = sqlite_path(url)
    return SQLite(path) if path else Postgres(url)


def read_url(location: str) -> URL:
    # No message repeats the location, which may hold a password.
    try:
        url = make_url(location) if "://" in location else URL.create("sqlite", database=location)
    except (ArgumentError, ValueError):
        raise StartupError(f"The database must be {EXAMPLES}.") from None
    if url.get_backend_name() not in ("sqlite", "postgresql", "postgres"):
        raise StartupError(f"A {url.get_backend_name()} database is not supported. Use {EXAMPLES}.")
    return url


def sqlite_path(url: URL) -> Path | None:
    if url.get_backend_name() != "sqlite":
        return None
    if not url.database or url.database == ":memory:":
        raise StartupError("The database must be a file, since every move is saved.")
    return Path(os.path.expanduser(url.database)).absolute()  # noqa: PTH111 (`Path`'s raises for an unknown user)
