"""Finished games."""

from sqlalchemy import Boolean, Column, Double, Index, Integer, Table, Text, false

from durak.server.db.schema.base import metadata, player_column

# Finished games only, so that nothing read from here can give away a live one.
games = Table(
    "games",
    metadata,
    Column("id", Text, primary_key=True),
    Column("room", Text, nullable=False),
    Column("finished_at", Double, nullable=False),
    Column("private", Boolean, nullable=False),
    Column("play", Text, nullable=False),
    Index("games_by_time", "private", "finished_at", "id"),
)

game_players = Table(
    "game_players",
    metadata,
    Column("game", Text, primary_key=True),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    player_column(on_delete="set null"),  # null for a bot, or once the profile is deleted
    Column("bot", Text),
    Column("finished_at", Double, nullable=False),
    Column("private", Boolean, nullable=False),
    Column("place", Integer, nullable=False),
    Column("lost", Boolean, nullable=False),
    Column("quit", Boolean, nullable=False),
    Column("xp", Integer, nullable=False),
    Column("absent", Boolean, nullable=False, server_default=false()),  # never connected during the game
    Column("bot_account", Boolean, nullable=False, server_default=false()),  # it outlasts the profile
    Column("rating", Integer),  # as the game was saved. Where the game moved it, `ratings` has the one from before
    Index("game_players_by_player", "player", "finished_at"),
)
