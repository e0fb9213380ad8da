"""By which method each player's stored mistakes were judged. Those that are there already keep the first."""

from alembic import op
from sqlalchemy import Column, Integer

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.add_column("reviewed_games", Column("method", Integer, nullable=False, server_default="1"))
