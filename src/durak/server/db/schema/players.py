"""Profiles, their sessions and their progress."""

from sqlalchemy import BigInteger, Boolean, Column, Double, Index, Integer, Table, Text, false, text, true

from durak.server.db.schema.base import metadata, player_column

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
    Column("banned", Boolean, nullable=False, server_default=false()),
    Column("name_locked_until", Double),
    Column("moderated_at", Double),  # when the operator last changed this profile
    Column("provisional", Boolean, nullable=False, server_default=true()),  # too few rated games to be ranked
    Index("players_by_moderation", "moderated_at"),
    Index("players_by_username", "username_key", unique=True),
    Index("players_by_ranked_xp", "ranked_xp", "id"),
    Index("players_by_rating", "rating", "id"),
    Index("players_unused", "created_at", sqlite_where=UNUSED, postgresql_where=UNUSED),
)

tokens = Table(
    "tokens",
    metadata,
    Column("hash", Text, primary_key=True),
    player_column(exported=False),
    Column("created_at", Double, nullable=False),
    Column("cookie", Text),  # the hash of the cookie of the browser that holds this token
    Column("cookie_order", Integer),  # among that browser's players, from the latest
    Index("tokens_by_player", "player"),
    Index("tokens_by_cookie", "cookie"),
)

# One-time links to a profile.
links = Table(
    "links",
    metadata,
    Column("hash", Text, primary_key=True),
    player_column(exported=False),
    Column("expires_at", Double, nullable=False),
    Column("reset", Boolean, nullable=False),  # made by the operator, for a forgotten password
    Index("links_by_player", "player"),
)

reports = Table(
    "reports",
    metadata,
    player_column("reporter", primary_key=True),
    player_column(primary_key=True, exported=False),
    Column("reason", Text, primary_key=True),
    Column("name", Text, nullable=False),  # as it was when reported
    Column("note", Text, nullable=False),
    Column("room", Text),
    Column("created_at", Double, nullable=False),
    Index("reports_by_player", "player"),
)

monthly_xp = Table(
    "monthly_xp",
    metadata,
    player_column(primary_key=True),
    Column("month", Text, primary_key=True),  # such as 2027-01, in UTC
    Column("xp", BigInteger, nullable=False),
    Index("monthly_xp_by_rank", "month", "xp", "player"),
)

# A row for each game that moved a player's rating. The last three columns are null for the first release's games.
ratings = Table(
    "ratings",
    metadata,
    Column("game", Text, primary_key=True),
    player_column(primary_key=True),
    Column("side", Integer, nullable=False),
    Column("at", Double, nullable=False),
    Column("people", Text),  # a hash of who played, for the daily limit
    Column("before", Integer),
    Column("after", Integer),
    Index("ratings_by_player", "player"),
    Index("ratings_by_people", "people", "at"),
)
