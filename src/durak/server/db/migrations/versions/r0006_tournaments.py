"""Tournaments, their entrants and their tables."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, Index, Integer, Text

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "tournaments",
        Column("code", Text, primary_key=True),
        Column("name", Text, nullable=False),
        Column("organiser", Text),
        Column("settings", Text, nullable=False),
        Column("private", Boolean, nullable=False),
        Column("break_seconds", Integer, nullable=False),
        Column("rounds", Integer, nullable=False),
        Column("round", Integer, nullable=False),
        Column("phase", Text, nullable=False),
        Column("phase_at", Double, nullable=False),
        Column("created_at", Double, nullable=False),
        Index("tournaments_by_phase", "phase", "phase_at"),
        Index("tournaments_by_organiser", "organiser"),
    )
    op.create_table(
        "entrants",
        Column("tournament", Text, primary_key=True),
        Column("number", Integer, primary_key=True, autoincrement=False),
        Column("player", Text),
        Column("status", Text, nullable=False),
        Column("seated", Boolean, nullable=False),
        Column("no_shows", Integer, nullable=False),
        Column("place", Integer),
        Column("durak", Boolean, nullable=False),
        Index("entrants_by_player", "player", "tournament", unique=True),
    )
    op.create_table(
        "tournament_tables",
        Column("tournament", Text, primary_key=True),
        Column("round", Integer, primary_key=True, autoincrement=False),
        Column("number", Integer, primary_key=True, autoincrement=False),
        Column("room", Text, nullable=False),
        Column("seats", Text, nullable=False),
        Column("teams", Boolean, nullable=False),
        Column("finishes", Text),
        Column("game", Text),
        Index("tournament_tables_by_room", "room"),
    )
