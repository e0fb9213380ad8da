"""What the servers of one site know of each other."""

from sqlalchemy import Column, Index, Table, Text

from durak.server.db.schema.base import metadata

# On PostgreSQL, the topics that each running server follows.
subscriptions = Table(
    "subscriptions",
    metadata,
    Column("topic", Text, primary_key=True),
    Column("server", Text, primary_key=True),
    Index("subscriptions_by_server", "server"),
)
