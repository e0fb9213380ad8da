"""How many trumps each player has had, summed over their shuffled games. `durak.table.luck` explains the numbers."""

from sqlalchemy import Column, Double, Integer, Table

from durak.server.db.schema.base import metadata, player_column

luck = Table(
    "luck",
    metadata,
    player_column(primary_key=True),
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
