"""What bot accounts say of themselves, and their ladder."""

from sqlalchemy import Boolean, Column, Double, Index, Integer, Table, Text

from durak.server.db.schema.base import metadata, player_column

bot_accounts = Table(
    "bot_accounts",
    metadata,
    player_column(primary_key=True),
    Column("author", Text, nullable=False),
    Column("about", Text, nullable=False),
    Column("rules", Text, nullable=False),  # as JSON
    Column("ladder", Boolean, nullable=False),  # it wants games for the ladder
)

# A row for each bot account and each of Elektronik's levels that has been given a game.
ladder = Table(
    "ladder",
    metadata,
    Column("entrant", Text, primary_key=True),  # the player's id, or the level
    player_column(nullable=True),
    Column("mu", Double, nullable=False),
    Column("sigma", Double, nullable=False),
    Column("games", Integer, nullable=False),
    Column("paired_at", Double, nullable=False),
    Column("room", Text),  # a bot account's table, until its game is over
    Index("ladder_by_player", "player"),
)
