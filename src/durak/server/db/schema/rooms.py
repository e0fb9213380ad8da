"""The rooms' logs, and what is worked out from them."""

from sqlalchemy import Column, Double, Index, Integer, Table, Text

from durak.server.db.schema.base import metadata, player_column

# The truth about a room. `rooms` and `seats` are worked out from it, in the same commit.
log = Table(
    "log",
    metadata,
    Column("room", Text, primary_key=True),
    Column("seq", Integer, primary_key=True, autoincrement=False),
    Column("entry", Text, nullable=False),
    sqlite_with_rowid=False,
)

# On SQLite, the latest moves on their way into the log. It is empty after a clean stop.
journal = Table(
    "journal",
    metadata,
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("entries", Text, nullable=False),
)

rooms = Table(
    "rooms",
    metadata,
    Column("code", Text, primary_key=True),
    Column("status", Text, nullable=False),
    Column("host", Text),
    Column("settings", Text, nullable=False),
    Column("free_seats", Integer, nullable=False),
    Column("bots", Integer, nullable=False),
    Column("listed_until", Double),
    Column("expires_at", Double, nullable=False),
    Column("purpose", Text, nullable=False, server_default="friends"),
    Column("leased_until", Double),  # null unless its timers must run with nobody connected
    Index("rooms_by_lease", "leased_until"),
    Index("rooms_by_listing", "listed_until"),
    Index("rooms_by_expiry", "expires_at"),
)

# A cache of each room as it stood after its latest deal, from the second game on.
snapshots = Table("snapshots", metadata, Column("room", Text, primary_key=True), Column("state", Text, nullable=False))

seats = Table(
    "seats",
    metadata,
    Column("room", Text, primary_key=True),
    player_column(primary_key=True),
    Index("seats_by_player", "player"),
)
