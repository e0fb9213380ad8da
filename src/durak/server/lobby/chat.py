"""Text chat at private tables. It is stored apart from the room's log, so that it can be deleted."""

from msgspec import json
from sqlalchemy import Connection, exists, select

from durak.protocol.errors import Refused
from durak.protocol.lobby import MAX_CHAT_LENGTH, ChatLine
from durak.server.db.schema.lobby import blocks, chat
from durak.server.db.schema.players import players
from durak.server.db.schema.rooms import rooms, seats
from durak.server.players import clean_name, refuse_if_muted

LINES_KEPT = 50
DELETED_AT_A_TIME = 200


def clean_line(text: str) -> str:
    """It loses what a name does: line breaks, and the invisible marks that reorder the text around them."""
    try:
        return clean_name(text, MAX_CHAT_LENGTH)
    except Refused:
        raise Refused("bad_chat") from None


def say(connection: Connection, me: str, code: str, text: str, command: str, now: float) -> None:
    if not _may_chat(connection, me, code, now):
        raise Refused("no_chat")
    refuse_if_muted(connection, me, now)
    lines = connection.execute(select(chat.c.number, chat.c.player, chat.c.command).where(chat.c.room == code)).all()
    if any((line.player, line.command) == (me, command) for line in lines):
        return  # sent again after a lost connection
    number = max((line.number for line in lines), default=0) + 1
    connection.execute(chat.insert(), {"room": code, "number": number, "player": me, "command": command, "text": text})
    connection.execute(chat.delete().where(chat.c.room == code, chat.c.number <= number - LINES_KEPT))


def seen_chat(connection: Connection, me: str, code: str, now: float, despite_block: str = "") -> list[ChatLine]:
    """The lines that this player may read. `despite_block` keeps one person's, for a report made after a block."""
    if not _may_chat(connection, me, code, now):
        return []
    blocked = exists().where(blocks.c.player == me, blocks.c.other == chat.c.player, blocks.c.other != despite_block)
    lines = (
        select(chat.c.number, chat.c.player, players.c.name, chat.c.text)
        .join(players, players.c.id == chat.c.player)
        .where(chat.c.room == code, ~players.c.banned, ~blocked)
        .order_by(chat.c.number)
    )
    return [ChatLine(*row) for row in connection.execute(lines)]


def delete_expired(connection: Connection, now: float) -> int:
    """Deletes the chat of a few rooms that have closed or expired."""
    lives = exists().where(rooms.c.code == chat.c.room, rooms.c.expires_at > now)
    codes = connection.scalars(select(chat.c.room).where(~lives).distinct().limit(DELETED_AT_A_TIME)).all()
    return connection.execute(chat.delete().where(chat.c.room.in_(codes))).rowcount


def _may_chat(connection: Connection, me: str, code: str, now: float) -> bool:
    seated = select(rooms.c.settings).join(seats, seats.c.room == rooms.c.code).where(seats.c.player == me)
    settings = connection.scalar(seated.where(rooms.c.code == code, rooms.c.expires_at > now))
    return settings is not None and json.decode(settings)["private"]
