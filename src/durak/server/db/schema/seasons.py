"""Seasons, and the tables that they ended with. A tournament's own row names its season."""

from sqlalchemy import Column, Double, Index, Integer, Table, Text

from durak.server.db.schema.base import metadata, player_column

seasons = Table(
    "seasons",
    metadata,
    Column("code", Text, primary_key=True),
    Column("name", Text, nullable=False),
    player_column("maker", on_delete="set null"),
    Column("best", Integer),
    Column("moderated", Text),  # "renamed" or "taken down", by the site's staff
    Column("request_id", Text),
    Column("created_at", Double, nullable=False),
    Column("ended_at", Double),
    Index("seasons_by_maker", "maker"),
    Index("seasons_by_end", "ended_at"),
)

# Written at the end, so that a profile which is deleted later moves nobody up.
season_totals = Table(
    "season_totals",
    metadata,
    Column("season", Text, primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),  # from the best
    player_column(on_delete="set null"),
    Column("points", Integer, nullable=False),
    Index("season_totals_by_player", "player"),
)
