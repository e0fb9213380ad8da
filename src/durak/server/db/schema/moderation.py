"""Players' reports."""

from sqlalchemy import Boolean, Column, Double, Index, Integer, Table, Text

from durak.server.db.schema.base import metadata, player_column

reports = Table(
    "reports",
    metadata,
    Column("id", Text, primary_key=True),
    player_column("reporter"),
    player_column(nullable=True, exported=False),  # for a tournament or a season, whoever wrote its title
    Column("tournament", Text),  # the code of either
    Column("reason", Text, nullable=False),
    Column("name", Text, nullable=False),  # the player's or the tournament's, as it was when reported
    Column("note", Text, nullable=False),
    Column("room", Text),
    Column("created_at", Double, nullable=False),
    Column("closed", Boolean, nullable=False),
    Index("reports_by_player", "player"),
    Index("reports_by_reporter", "reporter"),
)

# Copies, since a table's chat is soon deleted. A line goes with its writer's profile, and with either of its report's.
reported_lines = Table(
    "reported_lines",
    metadata,
    Column("report", Text, primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    player_column(exported=False),
    player_column("reporter", exported=False),
    player_column("reported", exported=False),
    Column("text", Text, nullable=False),
)
