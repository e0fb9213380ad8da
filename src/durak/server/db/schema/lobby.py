"""Who is online, who seeks a game, and who knows whom."""

from sqlalchemy import Boolean, Column, Double, Index, Integer, Table, Text, false, true

from durak.server.db.schema.base import metadata, player_column

# A row for each server on which a player has a lobby socket.
presence = Table(
    "presence",
    metadata,
    player_column(primary_key=True, exported=False),
    Column("server", Text, primary_key=True),
    Column("in_view", Boolean, nullable=False, server_default=true()),  # they can see one of those sockets' pages
)

# Those who have chosen not to be seen online.
hidden_players = Table("hidden_players", metadata, player_column(primary_key=True))

seeks = Table(
    "seeks",
    metadata,
    player_column(primary_key=True),
    Column("preset", Text, nullable=False),
    Column("seats", Integer, nullable=False),
    Column("since", Double, nullable=False),
    Column("command", Text, nullable=False),  # its id
    Column("front", Boolean, nullable=False),  # put back after a table was called off
    Column("options", Text, nullable=False, server_default="{}"),
    Column("turn_seconds", Integer, nullable=False, server_default="30"),
    Column("any_game", Boolean, nullable=False, server_default=false()),
    Column("announced", Boolean, nullable=False, server_default=false()),  # to those who want to be notified
)

# The last table that the lobby opened for each player, for a few minutes, with the seek that it answered.
calls = Table(
    "calls",
    metadata,
    player_column(primary_key=True),
    Column("room", Text, nullable=False),
    Column("opened_at", Double, nullable=False),
    Column("settled", Boolean, nullable=False),  # the player has been told of the deal, or that it was called off
    Column("preset", Text),
    Column("seats", Integer),
    Column("since", Double),  # null for a challenge, or once the seek is cancelled
    Column("command", Text),  # the id of the seek or the acceptance
    Column("options", Text, server_default="{}"),
    Column("turn_seconds", Integer, server_default="30"),
    Column("any_game", Boolean, server_default=false()),
    Index("calls_by_settled", "settled"),
)

challenges = Table(
    "challenges",
    metadata,
    Column("id", Text, primary_key=True),
    player_column(exported=False),  # the answer may be a secret
    player_column("other", exported=False),
    Column("preset", Text, nullable=False),
    Column("room", Text),  # for an invitation
    Column("expires_at", Double, nullable=False),
    Column("answer", Text),  # "declined", or "ignored" if the sender is not to be told
    Column("options", Text, nullable=False, server_default="{}"),
    Column("turn_seconds", Integer, nullable=False, server_default="30"),
    Index("challenges_by_player", "player", "other", unique=True),
    Index("challenges_by_other", "other"),
)

# A row is a request. Two people are friends when each has one for the other.
friends = Table(
    "friends",
    metadata,
    player_column(primary_key=True),
    player_column("other", primary_key=True, exported=False),
    Column("created_at", Double, nullable=False),
    Index("friends_by_other", "other"),
)

blocks = Table(
    "blocks",
    metadata,
    player_column(primary_key=True),
    player_column("other", primary_key=True, exported=False),
    Column("created_at", Double, nullable=False),
    Index("blocks_by_other", "other"),
)

chat = Table(
    "chat",
    metadata,
    Column("room", Text, primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    player_column(),
    Column("command", Text, nullable=False),  # its id
    Column("text", Text, nullable=False),
    Index("chat_by_player", "player"),
)
