"""Tournaments, their entrants and their tables."""

from sqlalchemy import Boolean, Column, Double, Index, Integer, Table, Text, false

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
    Column("description", Text, nullable=False, server_default=""),
    player_column("writer", on_delete="set null", exported=False),  # who last changed the name or the description
    Column("moderated", Text),  # "renamed" or "taken down", by the site's staff
    Column("rated", Boolean, nullable=False, server_default=false()),
    Column("allow_bots", Boolean, nullable=False, server_default=false()),
    Column("request_id", Text),
    Column("season", Text),
    Column("starts_at", Double),
    Column("reminded", Boolean, nullable=False, server_default=false()),  # of that time
    Column("delayed_until", Double),  # the next round waits for people to reconnect, after the server was away
    Column("weekly_zone", Text),
    Column("local_start", Text),  # by that zone's clocks, so that an hour which they skip moves only one evening
    Column("empty_evenings", Integer, nullable=False, server_default="0"),  # called off in a row, just before this one
    Column("followed_by", Text),
    Index("tournaments_by_season", "season"),
    Index("tournaments_by_writer", "writer"),
    Index("tournaments_by_phase", "phase", "phase_at"),
    Index("tournaments_by_organiser", "organiser"),
)

co_organisers = Table(
    "co_organisers",
    metadata,
    Column("tournament", Text, primary_key=True),
    player_column(primary_key=True),
    Column("named_at", Double, nullable=False),
    Index("co_organisers_by_player", "player"),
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
    Column("checked_in_at", Double),
    # The next four are written at the end. A place still counts the removed and the banned, since a ban can be lifted.
    Column("place", Integer),
    Column("points", Integer),
    Column("tiebreak", Double),
    Column("durak", Boolean, nullable=False),
    Index("entrants_by_player", "player", "tournament", unique=True),
)

# A row for each open socket on which a player follows a tournament.
tournament_sockets = Table(
    "tournament_sockets",
    metadata,
    Column("tournament", Text, primary_key=True),
    Column("id", Text, primary_key=True),
    Column("server", Text, nullable=False),
    player_column(exported=False),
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
