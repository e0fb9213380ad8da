"""Reviews of finished games."""

from sqlalchemy import Column, Double, Index, Integer, Table, Text

from durak.server.db.schema.base import metadata, player_column

# A cache: any row may be dropped.
reviews = Table(
    "reviews",
    metadata,
    Column("key", Text, primary_key=True),
    Column("made_at", Double, nullable=False),
    Column("review", Text, nullable=False),
    Index("reviews_by_age", "made_at"),
)

reviewed_games = Table(
    "reviewed_games",
    metadata,
    player_column(primary_key=True),
    Column("game", Text, primary_key=True),
    Column("finished_at", Double, nullable=False),
    Column("choices", Integer, nullable=False),  # that are known to be this player's own
    Column("marked", Text, nullable=False),  # those with a mark, as a JSON list of `Decision`
    Column("method", Integer, nullable=False, server_default="1"),  # the `METHOD` by which they were judged
)
