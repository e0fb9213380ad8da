"""Makes SQLite's log cheap to write.

The log is sorted by room, so each move in a shared commit would rewrite a page of its own. Instead, the moves of a
commit become one row at the end of the `journal` table. They also stay in memory, and now and then a room's are filed
in the log together. After a crash, the next start files whatever the journal holds.
"""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import chain, islice
from sqlite3 import Connection
from typing import cast

import sqlalchemy
from msgspec import json

from durak.server.db.log import Append, Row

FILED_AFTER_SECONDS = 45  # pending rows this old go into the log with their room's next entry
SWEPT_AFTER_SECONDS = 60  # and this old, with any commit
SWEPT_IN_A_COMMIT = 20
TRIMMED_AT_A_TIME = 50
ROWS_IN_A_STATEMENT = 300


@dataclass(slots=True)
class Tail:
    """What a room's log has gained since it was last filed."""

    seq: int
    since: float
    commit: int
    rows: list[Row] = field(default_factory=list)


class Journal:
    """Its memory changes only in `committed`, so a rollback loses nothing. Any thread may call `pending_rows`."""

    def __init__(self) -> None:
        self._tails: dict[str, Tail] = {}  # oldest first
        self._commit = self._trimmed_to = 0
        self._noted: list[Row] = []
        self._filed: dict[str, int | None] = {}  # each room's last seq, or None to forget the room

    def pending_rows(self, code: str) -> Sequence[Row]:
        tail = self._tails.get(code)
        return tuple(tail.rows) if tail else ()

    def begin(self) -> None:
        self._noted, self._filed = [], {}

    def write(self, connection: Connection, appends: list[Append]) -> list[Append]:
        """Returns those that don't follow their room's last entry. A room with no tail is left to the log's key."""
        now, lost, taken = time.monotonic(), [], set()
        to_file: list[Row] = []
        for append in appends:
            code, tail = append.code, self._tails.get(append.code)
            if code in taken or (tail and append.seq != tail.seq + 1):
                lost.append(append)
                continue
            taken.add(code)
            if tail and append.also is None and now - tail.since < FILED_AFTER_SECONDS:
                self._noted.append((code, append.seq, append.entry))
            else:
                to_file += [*self.pending_rows(code), (code, append.seq, append.entry)]
                self._filed[code] = append.seq
        for code, tail in islice(self._tails.items(), SWEPT_IN_A_COMMIT + len(appends)):
            if now - tail.since < SWEPT_AFTER_SECONDS:
                break
            if code not in taken:
                to_file += tail.rows
                self._filed[code] = None
        _insert(connection, "INSERT", to_file)
        if self._noted:
            row = self._commit, json.encode(self._noted).decode()
            connection.execute("INSERT INTO journal (number, entries) VALUES (?, ?)", row)
        self._trim(connection)
        return lost

    def committed(self) -> None:
        self._commit += bool(self._noted)
        for row in self._noted:
            tail = self._tails[row[0]]
            tail.seq = row[1]
            tail.rows.append(row)
        for code, seq in self._filed.items():
            self._tails.pop(code, None)
            if seq is not None:
                self._tails[code] = Tail(seq, time.monotonic(), self._commit)

    def _trim(self, connection: Connection) -> None:
        oldest = next(iter(self._tails.values()), None)
        needed_from = oldest.commit if oldest else self._commit
        if needed_from - self._trimmed_to >= TRIMMED_AT_A_TIME:
            # A little at a time, since moves wait for this commit.
            self._trimmed_to += TRIMMED_AT_A_TIME
            connection.execute("DELETE FROM journal WHERE number < ?", (self._trimmed_to,))


def driver_of(connection: sqlalchemy.Connection) -> Connection:
    return cast(Connection, connection.connection.dbapi_connection)


def file_everything(connection: Connection) -> None:
    commits = connection.execute("SELECT entries FROM journal")
    if rows := [row for (entries,) in commits for row in json.decode(entries, type=list[Row])]:
        # Some were filed already, and the room may even have been cleaned away since.
        _insert(connection, "INSERT OR IGNORE", sorted(rows), "WHERE column1 IN (SELECT code FROM rooms)")
        connection.execute("DELETE FROM journal")


def _insert(connection: Connection, verb: str, rows: list[Row], condition: str = "") -> None:
    # Many rows to a statement, because the driver gives up the interpreter's lock after each and waits to get it back.
    for start in range(0, len(rows), ROWS_IN_A_STATEMENT):
        some = rows[start : start + ROWS_IN_A_STATEMENT]
        values = ", ".join(["(?, ?, ?)"] * len(some))
        statement = f"{verb} INTO log (room, seq, entry) SELECT * FROM (VALUES {values}) {condition}"
        connection.execute(statement, tuple(chain.from_iterable(some)))
