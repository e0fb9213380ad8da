"""Each player's tries at the puzzles."""

from sqlalchemy import Boolean, Column, Double, Integer, Table

from durak.server.db.schema.base import metadata, player_column

puzzle_tries = Table(
    "puzzle_tries",
    metadata,
    player_column(primary_key=True),
    Column("puzzle", Integer, primary_key=True, autoincrement=False),
    Column("missed", Boolean, nullable=False),
    Column("solved", Boolean, nullable=False),
    Column("daily_on", Integer),
    Column("tried_at", Double, nullable=False),
)
