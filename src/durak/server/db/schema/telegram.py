"""Telegram users' profiles, the groups' tables and results, and the bot's messages on their way."""

from sqlalchemy import BigInteger, Boolean, Column, Double, Index, Integer, Table, Text

from durak.server.db.schema.base import metadata, player_column

# A Telegram user plays as the profile with the highest `number`. A lower one has no other way to sign in, and is
# kept for when they disconnect the later one.
telegram_users = Table(
    "telegram_users",
    metadata,
    player_column(primary_key=True),
    Column("telegram_id", BigInteger, nullable=False),
    Column("number", Integer, nullable=False),
    Column("language", Text, nullable=False),
    Column("zone", Text, nullable=False),
    Column("notify", Boolean),  # null until they have said either way
    Index("telegram_users_by_id", "telegram_id", "number", unique=True),
)

# The tokens that were given to the Mini App. They end when the profile is disconnected.
telegram_sessions = Table(
    "telegram_sessions",
    metadata,
    Column("hash", Text, primary_key=True),
    player_column(exported=False),
    Column("created_at", Double, nullable=False),
    Index("telegram_sessions_by_player", "player"),
)

# At most one row: the group that the site is tied to.
telegram_group = Table(
    "telegram_group",
    metadata,
    Column("chat", BigInteger, primary_key=True, autoincrement=False),
    Column("thread", BigInteger),  # the topic, in a group that has topics
    Column("title", Text, nullable=False),
    Column("language", Text, nullable=False),
    Column("zone", Text, nullable=False),
)

# The rooms that were opened in a group. A message is out of date while `shown` is below `revision`.
telegram_tables = Table(
    "telegram_tables",
    metadata,
    Column("room", Text, primary_key=True),
    Column("chat", BigInteger, nullable=False),
    Column("thread", BigInteger),
    Column("language", Text, nullable=False),
    Column("message", BigInteger),  # null until it has been posted
    Column("game", Text),  # the latest to have finished
    Column("revision", Integer, nullable=False),
    Column("shown", Integer, nullable=False),
)

telegram_results = Table(
    "telegram_results",
    metadata,
    player_column(primary_key=True),
    Column("game", Text, primary_key=True),
    Column("chat", BigInteger, nullable=False),
    Column("lost", Boolean, nullable=False),
    Index("telegram_results_by_chat", "chat"),
)

telegram_outbox = Table(
    "telegram_outbox",
    metadata,
    Column("id", Text, primary_key=True),  # in the order of queueing
    Column("chat", BigInteger, nullable=False),
    Column("thread", BigInteger),
    player_column(exported=False, nullable=True),  # the reader of a private message
    Column("text", Text, nullable=False),
    Column("button", Text),
    Column("path", Text, nullable=False),  # the screen that the button opens
    Column("send_by", Double, nullable=False),
)

# The updates that have been acted on, since Telegram may send one again.
telegram_updates = Table(
    "telegram_updates",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("at", Double, nullable=False),
)
