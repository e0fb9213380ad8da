"""Tournaments, their entrants and their tables."""

from sqlalchemy import Boolean, Column, Double, Index, Integer, Table, Text

from durak.server.db.schema.base import metadata, player_column

tournaments = Table(
    "tournaments",
    metadata,
    Column("code", Text, primary_key=True),
    Column("name", Text, nullable=False),
    player_column("organiser", on_delete="set null"),
    Column("settings", Text, nullable=False),
    Column("private", Boolean, nullable=False),
    Column("break_seconds", Integer, nullable=False),
    Column("rounds", Integer, nullable=False),
    Column("round", Integer, nullable=False),  # the latest to have begun
    Column("phase", Text, nullable=False),  # waiting, round, break or finished
    Column("phase_at", Double, nullable=False),  # when that began
    Column("created_at", Double, nullable=False),
    Index("tournaments_by_phase", "phase", "phase_at"),
    Index("tournaments_by_organiser", "organiser"),
)

entrants = Table(
    "entrants",
    metadata,
    Column("tournament", Text, primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    player_column(on_delete="set null"),
    Column("status", Text, nullable=False),  # entered, withdrawn or removed
    Column("seated", Boolean, nullable=False),  # in any round so far
    Column("no_shows", Integer, nullable=False),  # since they last entered
    Column("place", Integer),  # this and the next are copied from the final standings, for profiles
    Column("durak", Boolean, nullable=False),
    Index("entrants_by_player", "player", "tournament", unique=True),
)

# It names entrants by number, so the standings outlive a profile.
tournament_tables = Table(
    "tournament_tables",
    metadata,
    Column("tournament", Text, primary_key=True),
    Column("round", Integer, primary_key=True, autoincrement=False),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("room", Text, nullable=False),
    Column("seats", Text, nullable=False),
    Column("teams", Boolean, nullable=False),
    Column("finishes", Text),  # null while the game goes on
    Column("game", Text),
    Index("tournament_tables_by_room", "room"),
)
