"""Who wants to be notified, where their browsers are, and what they are being told."""

from sqlalchemy import Column, Double, Index, Integer, Table, Text

from durak.server.db.schema.base import metadata, player_column, secret_column

# Only a player with a row here is told anything.
notification_settings = Table(
    "notification_settings",
    metadata,
    player_column(primary_key=True),
    Column("language", Text, nullable=False),
    Column("zone", Text, nullable=False),
    Column("off", Text, nullable=False),  # kinds, with spaces between
)

# A row outlasts its sending, to keep the same topic from being sent again too soon.
notices = Table(
    "notices",
    metadata,
    player_column(primary_key=True, exported=False),
    Column("topic", Text, primary_key=True),
    player_column("about", exported=False, nullable=True),
    Column("text", Text),  # as JSON, until a server takes it to send
    Column("send_by", Double),  # null once it is taken
    Column("again_at", Double, nullable=False),
    Index("notices_to_send", "send_by"),
)

push_addresses = Table(
    "push_addresses",
    metadata,
    Column("endpoint", Text, primary_key=True),
    player_column(),
    secret_column("session"),  # the hash of a token
    secret_column("p256dh"),
    secret_column("auth"),
    Column("site", Text, nullable=False),  # our host's name, which a push service wants as the sender's contact
    Column("renewed_at", Double, nullable=False),
    Index("push_addresses_by_player", "player"),
)

# One row: the private key that proves to push services that a message is this site's.
push_key = Table(
    "push_key",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("pem", Text, nullable=False),
)
