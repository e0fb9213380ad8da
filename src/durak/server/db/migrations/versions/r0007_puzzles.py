"""The puzzles that each player has tried."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, Integer, Text

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_table(
        "puzzle_tries",
        Column("player", Text, primary_key=True),
        Column("puzzle", Integer, primary_key=True, autoincrement=False),
        Column("missed", Boolean, nullable=False),
        Column("solved", Boolean, nullable=False),
        Column("daily_on", Integer),
        Column("tried_at", Double, nullable=False),
    )
