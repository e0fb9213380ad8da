"""Profiles, their sessions and their progress."""

from sqlalchemy import BigInteger, Boolean, Column, Double, Index, Integer, Table, Text, false, text, true

from durak.server.db.schema.base import metadata, player_column

UNUSED = text("games = 0 AND username IS NULL")

players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),  # empty during a ban, so that no query can show it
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
    Column("moderated_at", Double),  # when staff last changed this profile
    Column("provisional", Boolean, nullable=False, server_default=true()),  # too few rated games to be ranked
    Column("role", Text),  # owner or moderator, and null for everybody else
    Column("face", Text),
    Index("players_by_role", "role"),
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
    Column("reset", Boolean, nullable=False),  # made by an owner, for a forgotten password
    Index("links_by_player", "player"),
)

sanctions = Table(
    "sanctions",
    metadata,
    player_column(primary_key=True),
    Column("kind", Text, primary_key=True),  # mute or ban
    Column("reason", Text, nullable=False),
    Column("until", Double),
    Column("name", Text),  # this and the next are what a ban has taken off the profile
    Column("face", Text),
    Column("pending", Boolean, nullable=False),  # a ban for which no server has given up the player's seats yet
)

monthly_xp = Table(
    "monthly_xp",
    metadata,
    player_column(primary_key=True),
    Column("month", Text, primary_key=True),  # such as 2027-01, in UTC
    Column("xp", BigInteger, nullable=False),
    Index("monthly_xp_by_rank", "month", "xp", "player"),
)

# A row for each game that moved a player's rating. The last three columns are null in the oldest databases.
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
