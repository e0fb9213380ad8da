"""Bot accounts, their ladder, and what an export of games needs."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, Index, Integer, Text, false

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    op.create_table(
        "bot_accounts",
        Column("player", Text, primary_key=True),
        Column("author", Text, nullable=False),
        Column("about", Text, nullable=False),
        Column("rules", Text, nullable=False),
        Column("ladder", Boolean, nullable=False),
    )
    op.create_table(
        "ladder",
        Column("entrant", Text, primary_key=True),
        Column("player", Text),
        Column("mu", Double, nullable=False),
        Column("sigma", Double, nullable=False),
        Column("games", Integer, nullable=False),
        Column("paired_at", Double, nullable=False),
        Column("room", Text),
        Index("ladder_by_player", "player"),
    )
    op.add_column("game_players", Column("bot_account", Boolean, nullable=False, server_default=false()))
    op.add_column("game_players", Column("rating", Integer))
    op.create_index("games_by_time", "games", ["private", "finished_at", "id"])
