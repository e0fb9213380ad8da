"""The group that the site is tied to, and what happens to any group when Telegram gives it a new id."""

from typing import Any

from sqlalchemy import Connection, Row, select

from durak.server import site
from durak.server.db.locks import lock
from durak.server.db.schema.telegram import telegram_group, telegram_outbox, telegram_results, telegram_tables
from durak.server.telegram.outbox import Place

LONGEST_TITLE = 128  # Telegram's own limit


def find(connection: Connection) -> Row[Any] | None:
    return connection.execute(select(telegram_group)).first()


def tie(connection: Connection, place: Place, title: str, owner: Row[Any], now: float) -> None:
    """It takes the place of any other. Its messages are in this owner's language and time zone."""
    title = site.clean_text(title[:LONGEST_TITLE], 4 * LONGEST_TITLE)  # normalising can make a text longer
    lock(connection, "telegram group")
    connection.execute(telegram_group.delete())
    row = {"chat": place.chat, "thread": place.thread, "title": title, "language": owner.language, "zone": owner.zone}
    connection.execute(telegram_group.insert(), row)
    site.log_action(connection, owner.player, "tie", now, detail=title)


def untie(connection: Connection, owner: str, now: float) -> None:
    if tied := find(connection):
        connection.execute(telegram_group.delete())
        site.log_action(connection, owner, "untie", now, detail=tied.title)


def note_removal(connection: Connection, chat: int) -> None:
    """The bot is no longer in this group. Its tally stays, for when the bot is added again."""
    for table in telegram_group, telegram_outbox:
        connection.execute(table.delete().where(table.c.chat == chat))


def migrate(connection: Connection, old: int, new: int) -> None:
    """A group has become a supergroup. Its old messages can't be edited, so a table that changes is posted anew."""
    connection.execute(telegram_tables.update().where(telegram_tables.c.chat == old).values(chat=new, message=None))
    for table in telegram_group, telegram_outbox, telegram_results:
        connection.execute(table.update().where(table.c.chat == old).values(chat=new))
