"""Each player's trumps beside what chance gives. Games that are stored already are not counted."""

from alembic import op
from sqlalchemy import Column, Double, Integer, Text

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    op.create_table(
        "luck",
        Column("player", Text, primary_key=True),
        Column("games", Integer, nullable=False),
        Column("first_hand_cards", Integer, nullable=False),
        Column("first_hand_trumps", Integer, nullable=False),
        Column("first_hand_expected", Double, nullable=False),
        Column("first_hand_variance", Double, nullable=False),
        Column("drawn_cards", Integer, nullable=False),
        Column("drawn_trumps", Integer, nullable=False),
        Column("drawn_expected", Double, nullable=False),
        Column("drawn_variance", Double, nullable=False),
    )
