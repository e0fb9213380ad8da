"""What differs between SQLite and PostgreSQL."""

import secrets
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager

from sqlalchemy import Connection, Engine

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

    @abstractmethod
    def long_transaction(self, writing: bool) -> AbstractContextManager[Connection]:
        """A transaction with no time limit, which sees the database as it was at one moment."""

    def close(self) -> None:
        self.reader.dispose()
        self.writer.dispose()


def check_revision(name: object, has_tables: bool, revision: str | None) -> None:
    if has_tables and revision is None:
        raise StartupError(f"The database {name} belongs to another program. Choose another with --database.")
    if revision is not None and revision not in migrations.REVISIONS:
        raise StartupError(f"The database {name} is from a newer release of pydurak. Upgrade to open it.")
