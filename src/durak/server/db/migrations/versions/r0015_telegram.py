"""Telegram users, groups and messages."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Double, Index, Integer, Text

revision = "0015"
down_revision = "0014"


def upgrade() -> None:
    op.create_table(
        "telegram_users",
        Column("player", Text, primary_key=True),
        Column("telegram_id", BigInteger, nullable=False),
        Column("number", Integer, nullable=False),
        Column("language", Text, nullable=False),
        Column("zone", Text, nullable=False),
        Column("notify", Boolean),
        Index("telegram_users_by_id", "telegram_id", "number", unique=True),
    )
    op.create_table(
        "telegram_sessions",
        Column("hash", Text, primary_key=True),
        Column("player", Text, nullable=False),
        Column("created_at", Double, nullable=False),
        Index("telegram_sessions_by_player", "player"),
    )
    op.create_table(
        "telegram_group",
        Column("chat", BigInteger, primary_key=True, autoincrement=False),
        Column("thread", BigInteger),
        Column("title", Text, nullable=False),
        Column("language", Text, nullable=False),
        Column("zone", Text, nullable=False),
    )
    op.create_table(
        "telegram_tables",
        Column("room", Text, primary_key=True),
        Column("chat", BigInteger, nullable=False),
        Column("thread", BigInteger),
        Column("language", Text, nullable=False),
        Column("message", BigInteger),
        Column("game", Text),
        Column("revision", Integer, nullable=False),
        Column("shown", Integer, nullable=False),
    )
    op.create_table(
        "telegram_results",
        Column("player", Text, primary_key=True),
        Column("game", Text, primary_key=True),
        Column("chat", BigInteger, nullable=False),
        Column("lost", Boolean, nullable=False),
        Index("telegram_results_by_chat", "chat"),
    )
    op.create_table(
        "telegram_outbox",
        Column("id", Text, primary_key=True),
        Column("chat", BigInteger, nullable=False),
        Column("thread", BigInteger),
        Column("player", Text),
        Column("text", Text, nullable=False),
        Column("button", Text),
        Column("path", Text, nullable=False),
        Column("send_by", Double, nullable=False),
    )
    op.create_table(
        "telegram_updates",
        Column("id", BigInteger, primary_key=True, autoincrement=False),
        Column("at", Double, nullable=False),
    )
