"""House rules and speed in seeks and challenges, whether the site is in view, and notifications."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, Index, Integer, Text, false, true

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.add_column("presence", Column("in_view", Boolean, nullable=False, server_default=true()))
    for table, nullable in ("seeks", False), ("calls", True), ("challenges", False):
        op.add_column(table, Column("options", Text, nullable=nullable, server_default="{}"))
        op.add_column(table, Column("turn_seconds", Integer, nullable=nullable, server_default="30"))
        if table != "challenges":
            op.add_column(table, Column("any_game", Boolean, nullable=nullable, server_default=false()))
    op.add_column("seeks", Column("announced", Boolean, nullable=False, server_default=false()))
    op.create_table(
        "notification_settings",
        Column("player", Text, primary_key=True),
        Column("language", Text, nullable=False),
        Column("zone", Text, nullable=False),
        Column("off", Text, nullable=False),
    )
    op.create_table(
        "notices",
        Column("player", Text, primary_key=True),
        Column("topic", Text, primary_key=True),
        Column("about", Text),
        Column("text", Text),
        Column("send_by", Double),
        Column("again_at", Double, nullable=False),
        Index("notices_to_send", "send_by"),
    )
    op.create_table(
        "push_addresses",
        Column("endpoint", Text, primary_key=True),
        Column("player", Text, nullable=False),
        Column("session", Text, nullable=False),
        Column("p256dh", Text, nullable=False),
        Column("auth", Text, nullable=False),
        Column("site", Text, nullable=False),
        Column("renewed_at", Double, nullable=False),
        Index("push_addresses_by_player", "player"),
    )
    op.create_table(
        "push_key",
        Column("id", Integer, primary_key=True, autoincrement=False),
        Column("pem", Text, nullable=False),
    )
