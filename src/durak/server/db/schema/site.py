"""What a site's staff have set, and the log of what they did."""

from sqlalchemy import Boolean, Column, Double, Index, Integer, LargeBinary, Table, Text

from durak.server.db.schema.base import metadata, player_column

# Only what differs from the defaults has a row.
site_settings = Table(
    "site_settings",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),  # as JSON
)

logos = Table(
    "logos",
    metadata,
    Column("kind", Text, primary_key=True),
    Column("png", LargeBinary, nullable=False),
)

invitations = Table(
    "invitations",
    metadata,
    Column("code", Text, primary_key=True),
    Column("note", Text, nullable=False),
    Column("used", Integer, nullable=False),
    Column("uses", Integer),
    Column("created_at", Double, nullable=False),
    Column("expires_at", Double),
)

staff_log = Table(
    "staff_log",
    metadata,
    Column("id", Text, primary_key=True),
    Column("at", Double, nullable=False),
    player_column("actor", on_delete="set null"),
    Column("by_command", Boolean, nullable=False),  # so that it is not taken for a deleted profile's
    player_column(nullable=True, exported=False),
    Column("tournament", Text),
    Column("action", Text, nullable=False),
    Column("reason", Text, nullable=False),
    Column("detail", Text, nullable=False),
    Column("until", Double),
    Index("staff_log_by_time", "at", "id"),
    Index("staff_log_by_actor", "actor"),
    Index("staff_log_by_player", "player"),
)
