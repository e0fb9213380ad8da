"""The messages that wait to be sent. Any server stores them, and the one that runs the bot takes them out."""

import secrets
import time
from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, func, select

from durak.locales.messages import translate
from durak.server.db.schema.telegram import telegram_outbox

REPLY_SECONDS = 5 * 60  # after so long, whoever wrote to the bot no longer waits for its answer

_column = telegram_outbox.c


class Place(NamedTuple):
    chat: int
    """A private chat has its user's id, and a group a negative one."""
    thread: int | None = None


class Post(NamedTuple):
    text: str
    button: str | None = None
    path: str = "/"
    """The screen that the button opens in the Mini App."""


def words(language: str, key: str, **values: object) -> str:
    return translate(language, f"language.telegram.{key}", **values)


def queue(connection: Connection, place: Place, post: Post, send_by: float, player: str | None = None) -> None:
    key = f"{time.time_ns():016x}{secrets.token_hex(4)}"
    connection.execute(
        telegram_outbox.insert(), {"id": key, "player": player, "send_by": send_by, **place._asdict(), **post._asdict()}
    )


def next_of_each_chat(connection: Connection, now: float) -> Sequence[Row[Any]]:
    oldest = select(func.min(_column.id)).where(_column.send_by > now).group_by(_column.chat)
    return connection.execute(select(telegram_outbox).where(_column.id.in_(oldest)).order_by(_column.id)).all()


def take(connection: Connection, key: str) -> bool:
    """Says whether it was still there. It counts as sent from here on, so a crash can lose it but never repeats it."""
    return bool(connection.execute(telegram_outbox.delete().where(_column.id == key)).rowcount)


def put_back(connection: Connection, row: Row[Any]) -> None:
    connection.execute(telegram_outbox.insert(), row._asdict())


def delete_old(connection: Connection, now: float) -> int:
    return connection.execute(telegram_outbox.delete().where(_column.send_by <= now)).rowcount
