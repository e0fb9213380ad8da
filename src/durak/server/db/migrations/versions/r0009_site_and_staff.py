"""A site's settings, its staff and their log, mutes, bans with an end, faces, and reports that carry chat."""

import secrets

from alembic import op
from sqlalchemy import Boolean, Column, Double, Index, Integer, LargeBinary, Text, text

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.add_column("players", Column("role", Text))
    op.add_column("players", Column("face", Text))
    op.create_index("players_by_role", "players", ["role"])
    _add_sanctions()
    _rebuild_reports()
    op.create_table("site_settings", Column("name", Text, primary_key=True), Column("value", Text, nullable=False))
    op.create_table("logos", Column("kind", Text, primary_key=True), Column("png", LargeBinary, nullable=False))
    op.create_table(
        "invitations",
        Column("code", Text, primary_key=True),
        Column("note", Text, nullable=False),
        Column("used", Integer, nullable=False),
        Column("uses", Integer),
        Column("created_at", Double, nullable=False),
        Column("expires_at", Double),
    )
    op.create_table(
        "staff_log",
        Column("id", Text, primary_key=True),
        Column("at", Double, nullable=False),
        Column("actor", Text),
        Column("by_command", Boolean, nullable=False),
        Column("player", Text),
        Column("tournament", Text),
        Column("action", Text, nullable=False),
        Column("reason", Text, nullable=False),
        Column("detail", Text, nullable=False),
        Column("until", Double),
        Index("staff_log_by_time", "at", "id"),
        Index("staff_log_by_actor", "actor"),
        Index("staff_log_by_player", "player"),
    )


def _add_sanctions() -> None:
    op.create_table(
        "sanctions",
        Column("player", Text, primary_key=True),
        Column("kind", Text, primary_key=True),
        Column("reason", Text, nullable=False),
        Column("until", Double),
        Column("name", Text),
        Column("face", Text),
        Column("pending", Boolean, nullable=False),
    )
    op.execute(
        "INSERT INTO sanctions (player, kind, reason, name, pending)"
        " SELECT id, 'ban', '', name, banned FROM players WHERE banned"
    )
    op.execute("UPDATE players SET name = '' WHERE banned")


def _rebuild_reports() -> None:
    filed = op.get_bind().execute(text("SELECT * FROM reports")).all()
    op.drop_table("reports")
    reports = op.create_table(
        "reports",
        Column("id", Text, primary_key=True),
        Column("reporter", Text, nullable=False),
        Column("player", Text),
        Column("tournament", Text),
        Column("reason", Text, nullable=False),
        Column("name", Text, nullable=False),
        Column("note", Text, nullable=False),
        Column("room", Text),
        Column("created_at", Double, nullable=False),
        Column("closed", Boolean, nullable=False),
        Index("reports_by_player", "player"),
        Index("reports_by_reporter", "reporter"),
    )
    op.bulk_insert(reports, [row._asdict() | {"id": secrets.token_hex(8), "closed": False} for row in filed])
    op.create_table(
        "reported_lines",
        Column("report", Text, primary_key=True),
        Column("number", Integer, primary_key=True, autoincrement=False),
        Column("player", Text, nullable=False),
        Column("reporter", Text, nullable=False),
        Column("reported", Text, nullable=False),
        Column("text", Text, nullable=False),
    )
