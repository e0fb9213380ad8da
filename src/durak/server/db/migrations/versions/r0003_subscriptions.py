"""Which servers follow which topics."""

from alembic import op
from sqlalchemy import Column, Index, Text

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "subscriptions",
        Column("topic", Text, primary_key=True),
        Column("server", Text, primary_key=True),
        Index("subscriptions_by_server", "server"),
    )
