"""PostgreSQL, for any number of servers. They share nothing else."""

import asyncio
import secrets
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, Protocol

import psycopg
from msgspec import json
from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect
from sqlalchemy.exc import DBAPIError

from durak.server.db import migrations
from durak.server.db.backend import Backend, check_revision
from durak.server.db.log import Append
from durak.server.errors import StartupError

HEARTBEAT_SECONDS = 0.5
MIGRATION_LOCK = int.from_bytes(b"durak")
CONNECT = {"connect_timeout": 3, "tcp_user_timeout": 10_000, "keepalives_idle": 10, "keepalives_interval": 2}
# A server that freezes inside a transaction must not keep the others from its rooms.
SESSION = "SET idle_in_transaction_session_timeout = '2s'; SET statement_timeout = '10s'"
PATIENT = "SET LOCAL idle_in_transaction_session_timeout = 0; SET LOCAL statement_timeout = 0"

ADD_TO_LOG = """
    WITH added AS (
        INSERT INTO log (room, seq, entry)
        SELECT row->>0, (row->>1)::int, row->>2 FROM jsonb_array_elements(%s::jsonb) AS row
        ON CONFLICT DO NOTHING RETURNING room
    )
    SELECT rooms, pg_notify('durak', %s || ' ' || rooms) FROM (SELECT string_agg(room, ' ') AS rooms FROM added) AS won
"""
BEHIND = """
    SELECT key FROM jsonb_each_text(%s::jsonb)
    WHERE (SELECT true FROM log WHERE room = key AND seq = value::int + 1)
"""
# A server is alive while its listening connection keeps asking this. One that was killed drops out at once, and one
# that is frozen after five seconds, by the database's own clock.
ALIVE = """
    SELECT split_part(application_name, ' ', 3) FROM pg_stat_activity
    WHERE datname = current_database() AND application_name LIKE 'durak server %%'
        AND state_change > clock_timestamp() - interval '5 seconds'
"""


class Listener(Protocol):
    def on_notify(self, hints: Iterable[str]) -> None: ...
    def counted(self, servers: set[str]) -> None: ...
    def on_disconnect(self, error: Exception) -> None: ...


class Postgres(Backend):
    def __init__(self, url: URL) -> None:
        self.server = secrets.token_hex(4)
        self._url = url.set(drivername="postgresql+psycopg")
        self._connect: dict[str, Any] = {name: value for name, value in CONNECT.items() if name not in url.query}
        self.reader, self.writer = self._engine(isolation_level="AUTOCOMMIT"), self._engine()
        name = url.set(query={}).render_as_string(hide_password=True)
        try:
            with self.writer.begin() as connection:
                _migrate(connection, name)
        except DBAPIError as error:
            self.close()
            raise StartupError(f"Can't open the database {name}: {str(error.orig).splitlines()[0]}") from None
        except StartupError:
            self.close()
            raise

    def add_to_log(self, connection: Connection, appends: list[Append]) -> list[Append]:
        # In a fixed order, so that two servers' shared commits can't wait for each other.
        appends = sorted(appends, key=lambda append: append.code)
        rows = json.encode([(append.code, append.seq, append.entry) for append in appends]).decode()
        won = set((connection.exec_driver_sql(ADD_TO_LOG, (rows, self.server)).scalar() or "").split())
        lost = []
        for append in appends:
            if append.code in won:
                won.remove(append.code)
            else:
                lost.append(append)
        return lost

    @contextmanager
    def long_transaction(self, writing: bool) -> Iterator[Connection]:
        with self.writer.execution_options(isolation_level="REPEATABLE READ").begin() as connection:
            connection.exec_driver_sql(PATIENT)
            yield connection

    def notify(self, connection: Connection, hint: str) -> None:
        connection.exec_driver_sql("SELECT pg_notify('durak', %s)", (f"{self.server} {hint}",))

    @staticmethod
    def alive(connection: Connection) -> set[str]:
        return set(connection.exec_driver_sql(ALIVE, ()).scalars())

    @staticmethod
    def behind(connection: Connection, seqs: Mapping[str, int]) -> list[str]:
        """The rooms whose logs have gone past these."""
        return list(connection.exec_driver_sql(BEHIND, (json.encode(seqs).decode(),)).scalars())

    async def listen(self, listener: Listener) -> None:
        """Runs until it is cancelled."""
        settings = {**self.reader.dialect.create_connect_args(self._url)[1], **self._connect}
        settings["application_name"] = f"durak server {self.server}"
        while True:
            try:
                async with await psycopg.AsyncConnection.connect(autocommit=True, **settings) as connection:
                    await connection.execute("LISTEN durak")
                    while True:
                        listener.counted(
                            {server for (server,) in await (await connection.execute(ALIVE, ())).fetchall()}
                        )
                        async for notice in connection.notifies(timeout=HEARTBEAT_SECONDS):
                            sender, *hints = notice.payload.split() or [""]
                            if sender != self.server:
                                listener.on_notify(hints)
            except psycopg.Error as error:
                listener.on_disconnect(error)
                self.close()  # the pooled connections have gone the same way
                await asyncio.sleep(HEARTBEAT_SECONDS)

    def _engine(self, **options: Any) -> Engine:
        engine = create_engine(self._url, hide_parameters=True, connect_args=self._connect, **options)
        event.listen(engine, "connect", _set_up)
        return engine


def _set_up(connection: Any, _: object) -> None:
    connection.execute(SESSION)
    connection.commit()


def _migrate(connection: Connection, name: str) -> None:
    connection.exec_driver_sql(PATIENT)
    connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({MIGRATION_LOCK})")  # servers may start together
    tables = inspect(connection).get_table_names()
    ours = "alembic_version" in tables
    revision = connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar() if ours else None
    check_revision(name, bool(tables), revision)
    if revision != migrations.REVISIONS[-1]:
        migrations.upgrade(connection)
