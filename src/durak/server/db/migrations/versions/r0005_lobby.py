"""Presence, seeks, challenges, friends, blocks and chat."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, Index, Integer, Text

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table("presence", Column("player", Text, primary_key=True), Column("server", Text, primary_key=True))
    op.create_table("hidden_players", Column("player", Text, primary_key=True))
    op.create_table(
        "seeks",
        Column("player", Text, primary_key=True),
        Column("preset", Text, nullable=False),
        Column("seats", Integer, nullable=False),
        Column("since", Double, nullable=False),
        Column("command", Text, nullable=False),
        Column("front", Boolean, nullable=False),
    )
    op.create_table(
        "calls",
        Column("player", Text, primary_key=True),
        Column("room", Text, nullable=False),
        Column("opened_at", Double, nullable=False),
        Column("settled", Boolean, nullable=False),
        Column("preset", Text),
        Column("seats", Integer),
        Column("since", Double),
        Column("command", Text),
        Index("calls_by_settled", "settled"),
    )
    op.create_table(
        "challenges",
        Column("id", Text, primary_key=True),
        Column("player", Text, nullable=False),
        Column("other", Text, nullable=False),
        Column("preset", Text, nullable=False),
        Column("room", Text),
        Column("expires_at", Double, nullable=False),
        Column("answer", Text),
        Index("challenges_by_player", "player", "other", unique=True),
        Index("challenges_by_other", "other"),
    )
    for name in ("friends", "blocks"):
        op.create_table(
            name,
            Column("player", Text, primary_key=True),
            Column("other", Text, primary_key=True),
            Column("created_at", Double, nullable=False),
            Index(f"{name}_by_other", "other"),
        )
    op.create_table(
        "chat",
        Column("room", Text, primary_key=True),
        Column("number", Integer, primary_key=True, autoincrement=False),
        Column("player", Text, nullable=False),
        Column("command", Text, nullable=False),
        Column("text", Text, nullable=False),
        Index("chat_by_player", "player"),
    )
