"""What differs between SQLite and PostgreSQL."""

import secrets
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager

from sqlalchemy import Connection, Engine, inspect, text

from durak.server.db import migrations
from durak.server.db.log import Append, Row
from durak.server.errors import StartupError


class Backend(ABC):
    """Making one checks the database and brings it up to date, or raises `StartupError`."""

    reader: Engine
    writer: Engine
    shared = False  # whether other servers may be using the database

    def __init__(self) -> None:
        self.server = secrets.token_hex(4)  # this process's id among them

    def transaction(self) -> AbstractContextManager[Connection]:
        return self.writer.begin()

    @abstractmethod
    def add_to_log(self, connection: Connection, appends: list[Append]) -> list[Append]:
        """Returns those whose `(room, seq)` was taken already. It may raise `IntegrityError` instead."""

    def pending_rows(self, code: str) -> Sequence[Row]:
        """A room's last entries, if they are committed but not yet in the `log` table. Ask before reading that."""
        return ()

    def notify(self, connection: Connection, topic: str, message: str = "") -> None:  # noqa: B027
        """Once this transaction commits, tells the other servers that subscribe to the topic."""

    def living_servers(self, connection: Connection) -> set[str]:
        return {self.server}

    def logs_past(self, connection: Connection, seqs: Mapping[str, int]) -> list[str]:
        """The rooms whose logs another server has taken past these."""
        return []

    def close(self) -> None:
        self.reader.dispose()
        self.writer.dispose()


def stored_revision(connection: Connection, name: object) -> str | None:
    """None for an empty database. Raises `StartupError` for one that this release must leave alone."""
    tables = inspect(connection).get_table_names()
    ours = "alembic_version" in tables
    revision: str | None = connection.scalar(text("SELECT version_num FROM alembic_version")) if ours else None
    if tables and revision is None:
        raise StartupError(f"The database {name} belongs to another program. Choose another with --database.")
    if revision is not None and revision not in migrations.REVISIONS:
        raise StartupError(f"The database {name} is from a newer release of pydurak. Upgrade to open it.")
    return revision
