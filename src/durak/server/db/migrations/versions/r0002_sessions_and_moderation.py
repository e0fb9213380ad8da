"""Cookies, one-time links, bans and reports."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, Index, Integer, Text, false

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("players", Column("banned", Boolean, nullable=False, server_default=false()))
    op.add_column("players", Column("name_locked_until", Double))
    op.add_column("players", Column("moderated_at", Double))
    op.create_index("players_by_moderation", "players", ["moderated_at"])
    op.add_column("tokens", Column("cookie", Text))
    op.add_column("tokens", Column("cookie_order", Integer))
    op.create_index("tokens_by_cookie", "tokens", ["cookie"])
    op.create_table(
        "links",
        Column("hash", Text, primary_key=True),
        Column("player", Text, nullable=False),
        Column("expires_at", Double, nullable=False),
        Column("reset", Boolean, nullable=False),
        Index("links_by_player", "player"),
    )
    op.create_table(
        "reports",
        Column("reporter", Text, primary_key=True),
        Column("player", Text, primary_key=True),
        Column("reason", Text, primary_key=True),
        Column("name", Text, nullable=False),
        Column("note", Text, nullable=False),
        Column("room", Text),
        Column("created_at", Double, nullable=False),
        Index("reports_by_player", "player"),
    )
