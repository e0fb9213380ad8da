"""The tables. A change here needs a migration. Times are seconds since 1970."""

from sqlalchemy import BigInteger, Boolean, Column, Double, Index, Integer, MetaData, Table, Text, text

metadata = MetaData()

UNUSED = text("games = 0 AND username IS NULL")

players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("username", Text),
    Column("username_key", Text),  # folded, so that two names can't differ by letter case alone
    Column("password_hash", Text),
    Column("xp", BigInteger, nullable=False, server_default="0"),
    Column("ranked_xp", BigInteger, nullable=False, server_default="0"),
    Column("games", Integer, nullable=False, server_default="0"),
    Column("duraks", Integer, nullable=False, server_default="0"),
    Column("mu", Double),
    Column("sigma", Double),
    Column("rating", Integer),
    Index("players_by_username", "username_key", unique=True),
    Index("players_by_ranked_xp", "ranked_xp", "id"),
    Index("players_by_rating", "rating", "id"),
    Index("players_unused", "created_at", sqlite_where=UNUSED, postgresql_where=UNUSED),
)

tokens = Table(
    "tokens",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("player", Text, nullable=False),
    Column("created_at", Double, nullable=False),
    Index("tokens_by_player", "player"),
)

monthly_xp = Table(
    "monthly_xp",
    metadata,
    Column("player", Text, primary_key=True),
    Column("month", Text, primary_key=True),  # such as 2027-01, in UTC
    Column("xp", BigInteger, nullable=False),
    Index("monthly_xp_by_rank", "month", "xp", "player"),
)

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
    Index("rooms_by_listing", "listed_until"),
    Index("rooms_by_expiry", "expires_at"),
)

seats = Table(
    "seats",
    metadata,
    Column("room", Text, primary_key=True),
    Column("player", Text, primary_key=True),
    Index("seats_by_player", "player"),
)

# Finished games only, so that nothing read from here can give away a live one.
games = Table(
    "games",
    metadata,
    Column("id", Text, primary_key=True),
    Column("room", Text, nullable=False),
    Column("finished_at", Double, nullable=False),
    Column("private", Boolean, nullable=False),
    Column("play", Text, nullable=False),
)

game_players = Table(
    "game_players",
    metadata,
    Column("game", Text, primary_key=True),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("player", Text),  # null for a bot, or once the profile is deleted
    Column("bot", Text),
    Column("finished_at", Double, nullable=False),
    Column("private", Boolean, nullable=False),
    Column("place", Integer, nullable=False),
    Column("lost", Boolean, nullable=False),
    Column("quit", Boolean, nullable=False),
    Column("xp", Integer, nullable=False),
    Index("game_players_by_player", "player", "finished_at"),
)

# A cache: any row may be dropped.
reviews = Table(
    "reviews",
    metadata,
    Column("key", Text, primary_key=True),
    Column("made_at", Double, nullable=False),
    Column("review", Text, nullable=False),
    Index("reviews_by_age", "made_at"),
)
