"""A server's standing connection to PostgreSQL. It receives notifications, and shows that the server is alive."""

import time
from typing import NamedTuple

import psycopg

from durak.server.db.postgres import ALIVE, Postgres

HEARTBEAT_SECONDS = 0.5
WAIT_SECONDS = 0.1  # also the longest that it holds up a shutdown


class News(NamedTuple):
    notifications: list[str]
    alive: set[str] | None = None  # after a heartbeat
    failure: Exception | None = None


class Listener:
    """It blocks, so it belongs in a thread. psycopg's asynchronous form refuses the event loop that Windows uses."""

    def __init__(self, postgres: Postgres) -> None:
        self._postgres = postgres
        self._connection: psycopg.Connection[tuple[str]] | None = None
        self._next_heartbeat = 0.0

    def wait(self) -> News:
        """Returns as soon as there is news, or after a moment with none. After a failure it connects again."""
        try:
            if self._connection is None:
                self._connection = psycopg.connect(autocommit=True, **self._postgres.listener_settings())
                self._connection.execute(f"LISTEN durak_{self._postgres.server}")
            if time.monotonic() >= self._next_heartbeat:
                self._next_heartbeat = time.monotonic() + HEARTBEAT_SECONDS
                return News([], alive={server for (server,) in self._connection.execute(ALIVE)})
            return News([notice.payload for notice in self._connection.notifies(timeout=WAIT_SECONDS, stop_after=1)])
        except psycopg.Error as error:
            self.close()
            self._postgres.close()  # the pooled connections have gone the same way
            return News([], failure=error)

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None
