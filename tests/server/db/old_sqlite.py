"""The oldest SQLite that we support is 3.34, as on RHEL 9 and Debian 11. A newer one runs the tests, so they watch."""

import re

import pytest

from durak.server.db import sqlite

FUNCTIONS = "ceil|ceiling|concat|concat_ws|exp|format|json\\w*|ln|log10|mod|pow|power|sign|sqrt|string_agg|unixepoch"
TOO_NEW = re.compile(
    rf"\b(RETURNING|DROP COLUMN|MATERIALIZED|STRICT|DISTINCT FROM|(RIGHT|FULL)( OUTER)? JOIN)\b|\b({FUNCTIONS})\(|->",
    re.IGNORECASE,
)
TEXT = re.compile(r"'[^']*'")


def too_new(statement):
    found = TOO_NEW.search(TEXT.sub("", statement))
    return found and found[0]


@pytest.fixture(autouse=True)
def only_what_old_sqlite_knows(monkeypatch):
    """Fails a test in which a server or a migration in this process sends SQLite anything newer."""
    faults, set_up = set(), sqlite._set_up

    def watched(connection, record):
        set_up(connection, record)
        connection.set_trace_callback(lambda statement: too_new(statement) and faults.add(TEXT.sub("?", statement)))

    monkeypatch.setattr("sqlite3.dbapi2.sqlite_version_info", (3, 34, 1))  # by which SQLAlchemy chooses its own SQL
    monkeypatch.setattr(sqlite, "_set_up", watched)
    yield faults
    assert not faults, "SQLite 3.34 can't run this"
