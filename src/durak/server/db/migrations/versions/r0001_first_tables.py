"""Players, rooms and finished games."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Double, Index, Integer, Text, text

revision = "0001"
down_revision = None


def upgrade() -> None:
    unused = text("games = 0 AND username IS NULL")
    op.create_table(
        "players",
        Column("id", Text, primary_key=True),
        Column("name", Text, nullable=False),
        Column("created_at", Double, nullable=False),
        Column("username", Text),
        Column("username_key", Text),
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
        Index("players_unused", "created_at", sqlite_where=unused, postgresql_where=unused),
    )
    op.create_table(
        "tokens",
        Column("hash", Text, primary_key=True),
        Column("player", Text, nullable=False),
        Column("created_at", Double, nullable=False),
        Index("tokens_by_player", "player"),
    )
    op.create_table(
        "monthly_xp",
        Column("player", Text, primary_key=True),
        Column("month", Text, primary_key=True),
        Column("xp", BigInteger, nullable=False),
        Index("monthly_xp_by_rank", "month", "xp", "player"),
    )
    op.create_table(
        "log",
        Column("room", Text, primary_key=True),
        Column("seq", Integer, primary_key=True, autoincrement=False),
        Column("entry", Text, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "journal",
        Column("number", Integer, primary_key=True, autoincrement=False),
        Column("entries", Text, nullable=False),
    )
    op.create_table(
        "rooms",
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
    op.create_table(
        "seats",
        Column("room", Text, primary_key=True),
        Column("player", Text, primary_key=True),
        Index("seats_by_player", "player"),
    )
    op.create_table(
        "games",
        Column("id", Text, primary_key=True),
        Column("room", Text, nullable=False),
        Column("finished_at", Double, nullable=False),
        Column("private", Boolean, nullable=False),
        Column("play", Text, nullable=False),
    )
    op.create_table(
        "game_players",
        Column("game", Text, primary_key=True),
        Column("seat", Integer, primary_key=True, autoincrement=False),
        Column("player", Text),
        Column("bot", Text),
        Column("finished_at", Double, nullable=False),
        Column("private", Boolean, nullable=False),
        Column("place", Integer, nullable=False),
        Column("lost", Boolean, nullable=False),
        Column("quit", Boolean, nullable=False),
        Column("xp", Integer, nullable=False),
        Index("game_players_by_player", "player", "finished_at"),
    )
    op.create_table(
        "reviews",
        Column("key", Text, primary_key=True),
        Column("made_at", Double, nullable=False),
        Column("review", Text, nullable=False),
        Index("reviews_by_age", "made_at"),
    )
