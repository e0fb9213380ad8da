"""PostgreSQL, for any number of servers. They share nothing else."""

import logging
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from importlib.util import find_spec
from typing import Any

from msgspec import json
from sqlalchemy import URL, Connection, Engine, NullPool, create_engine, event
from sqlalchemy.exc import DBAPIError

from durak.server.db import migrations
from durak.server.db.backend import Backend, stored_revision
from durak.server.db.log import ROOM_TOPIC, Append
from durak.server.errors import StartupError

logger = logging.getLogger("durak.storage")

MIGRATION_LOCK = int.from_bytes(b"durak")
CONNECT = {"connect_timeout": 3, "tcp_user_timeout": 10_000, "keepalives_idle": 10, "keepalives_interval": 2}
# A server that freezes inside a transaction must not keep the others from its rooms.
TIME_LIMITS = "SET idle_in_transaction_session_timeout = '2s'; SET statement_timeout = '10s'"
NO_TIME_LIMITS = "SET LOCAL idle_in_transaction_session_timeout = 0; SET LOCAL statement_timeout = 0"

# Each server listens on a channel of its own. A payload has a line for each message: its topic, a space and its text.
# A commit that notifies waits for every other that does, so a table that lies on one server must notify nobody.
ADD_TO_LOG = f"""
    WITH added AS (
        INSERT INTO log (room, seq, entry)
        SELECT row->>0, (row->>1)::int, row->>2 FROM jsonb_array_elements(%s::jsonb) AS row
        ON CONFLICT DO NOTHING RETURNING room
    ), notified AS (
        SELECT pg_notify('durak_' || server, string_agg(topic, chr(10))) FROM subscriptions
        WHERE topic = ANY(ARRAY(SELECT '{ROOM_TOPIC}' || room FROM added)) AND server <> %s GROUP BY server
    )
    SELECT (SELECT string_agg(room, ' ') FROM added), (SELECT count(*) FROM notified)
"""
NOTIFY = "SELECT pg_notify('durak_' || server, %s) FROM subscriptions WHERE topic = %s AND server <> %s"
LOGS_PAST = """
    SELECT key FROM jsonb_each_text(%s::jsonb)
    WHERE (SELECT true FROM log WHERE room = key AND seq = value::int + 1)
"""
# A server is alive while its listening connection keeps asking this. One that was killed drops out at once, and one
# that is frozen after five seconds, by the database's own clock.
ALIVE = """
    SELECT split_part(application_name, ' ', 3) FROM pg_stat_activity
    WHERE datname = current_database() AND starts_with(application_name, 'durak server ')
        AND state_change > clock_timestamp() - interval '5 seconds'
"""


class Postgres(Backend):
    shared = True

    def __init__(self, url: URL) -> None:
        super().__init__()
        self._url = url
        self.reader, self.writer = _engine(url, isolation_level="AUTOCOMMIT"), _engine(url)
        name = name_of(url)
        try:
            with self.writer.begin() as connection:
                _migrate(connection, name)
                _check_encoding(connection)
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

    def notify(self, connection: Connection, topic: str, message: str = "") -> None:
        connection.exec_driver_sql(NOTIFY, (f"{topic} {message}", topic, self.server))

    def living_servers(self, connection: Connection) -> set[str]:
        return set(connection.exec_driver_sql(ALIVE).scalars())

    def logs_past(self, connection: Connection, seqs: Mapping[str, int]) -> list[str]:
        return list(connection.exec_driver_sql(LOGS_PAST, (json.encode(seqs).decode(),)).scalars())

    def listener_settings(self) -> dict[str, Any]:
        """What `psycopg.connect` needs for the connection that `ALIVE` looks for."""
        from_url = self.reader.dialect.create_connect_args(self._url)[1]
        return {**from_url, **_connect_settings(self._url), "application_name": f"durak server {self.server}"}


@contextmanager
def connected(url: URL, writing: bool) -> Iterator[Connection]:
    """A command's transaction. One that writes sees the servers' changes as they come, or it would clash with them."""
    engine = _engine(url, poolclass=NullPool, isolation_level="READ COMMITTED" if writing else "REPEATABLE READ")
    with engine.begin() as connection:
        connection.exec_driver_sql(NO_TIME_LIMITS)
        yield connection


def name_of(url: URL) -> str:
    """Without the password."""
    return url.set(query={}).render_as_string(hide_password=True)


def _engine(url: URL, **options: Any) -> Engine:
    if find_spec("psycopg") is None:
        raise StartupError("PostgreSQL needs the postgres extra. In the checkout, run: pip install '.[postgres]'")
    url = url.set(drivername="postgresql+psycopg")
    engine = create_engine(url, hide_parameters=True, connect_args=_connect_settings(url), **options)
    event.listen(engine, "connect", _set_up)
    return engine


def _connect_settings(url: URL) -> dict[str, Any]:
    defaults = {name: value for name, value in CONNECT.items() if name not in url.query}
    return defaults | {"client_encoding": "utf8"}  # or a database in SQL_ASCII would answer in bytes


def _set_up(connection: Any, _: object) -> None:
    connection.execute(TIME_LIMITS)
    connection.commit()


def _check_encoding(connection: Connection) -> None:
    """SQL_ASCII keeps whatever bytes it is given, so it holds any text too."""
    if (encoding := connection.exec_driver_sql("SHOW server_encoding").scalar()) not in ("UTF8", "SQL_ASCII"):
        remedy = "Run `createdb --encoding=UTF8 --template=template0 NEW`, and move to it with `durak db copy`."
        logger.warning(
            "Names that the database's encoding lacks will be refused", extra={"encoding": encoding, "remedy": remedy}
        )


def _migrate(connection: Connection, name: str) -> None:
    connection.exec_driver_sql(NO_TIME_LIMITS)
    connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({MIGRATION_LOCK})")  # servers may start together
    if stored_revision(connection, name) != migrations.REVISIONS[-1]:
        migrations.upgrade(connection)
