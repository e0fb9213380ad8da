"""Who gets a notice. It is stored with the change that it tells of, and only one server takes it out again."""

from collections.abc import Collection
from datetime import datetime
from functools import cache
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

from msgspec import json
from sqlalchemy import Connection, Select, bindparam, exists, select, tuple_

from durak.protocol.notifications import NoticeText
from durak.server.db.locks import lock
from durak.server.db.schema.lobby import presence
from durak.server.db.schema.notifications import notices
from durak.server.db.schema.notifications import notification_settings as settings
from durak.server.db.schema.players import players
from durak.server.notifications.notices import Notice
from durak.server.players import blocks_of
from durak.server.rooms import busy_tables

DAY_HOURS = range(8, 22)
MOST_TOLD = 500  # of one notice, since storing it shares a commit with moves
TAKEN_AT_A_TIME = 100

_told_lately = exists().where(
    notices.c.player == settings.c.player, notices.c.topic == bindparam("topic"), notices.c.again_at > bindparam("now")
)
_in_view = exists().where(presence.c.player == settings.c.player, presence.c.in_view)
_willing = (
    select(settings)
    .join(players, players.c.id == settings.c.player)
    .where(~players.c.banned, ~settings.c.off.contains(bindparam("kind")), ~_told_lately)
)
_waiting = select(notices).where(notices.c.send_by > bindparam("now")).order_by(notices.c.send_by)


class Outgoing(NamedTuple):
    player: str
    text: NoticeText
    seconds: int
    """For how long it is still worth delivering."""


def send(connection: Connection, to: Collection[str], notice: Notice, now: float) -> None:
    """Tells those of these players who want it, once the transaction is committed. Sending it again does nothing."""
    _store(connection, _willing.where(settings.c.player.in_(to)), notice, now)


def send_to_all(connection: Connection, notice: Notice, now: float) -> None:
    _store(connection, _willing, notice, now)


def any_waiting(connection: Connection, now: float) -> bool:
    return connection.execute(_waiting.limit(1), {"now": now}).first() is not None


def take(connection: Connection, now: float) -> list[Outgoing]:
    """They count as sent from here on, so a crash can lose one but never repeats one."""
    rows = connection.execute(_waiting.limit(TAKEN_AT_A_TIME).with_for_update(skip_locked=True), {"now": now}).all()
    taken = tuple_(notices.c.player, notices.c.topic).in_([(row.player, row.topic) for row in rows])
    connection.execute(notices.update().where(taken).values(text=None, send_by=None))
    return [Outgoing(row.player, json.decode(row.text, type=NoticeText), round(row.send_by - now)) for row in rows]


def delete_old(connection: Connection, now: float) -> int:
    return connection.execute(notices.delete().where(notices.c.again_at <= now)).rowcount


def _store(connection: Connection, willing: Select[Any], notice: Notice, now: float) -> None:
    if not _readers(connection, willing, notice, now):
        return
    lock(connection, "notices")  # and look again, in case another server has just told them
    if not (languages := _readers(connection, willing, notice, now)):
        return
    encoded = cache(lambda language: json.encode(notice.text(language)).decode())
    times = {"send_by": now + notice.seconds, "again_at": now + max(notice.seconds, notice.again_seconds)}
    connection.execute(notices.delete().where(notices.c.topic == notice.topic, notices.c.player.in_(list(languages))))
    connection.execute(
        notices.insert().values(topic=notice.topic, about=notice.about, **times),
        [{"player": player, "text": encoded(language)} for player, language in languages.items()],
    )


def _readers(connection: Connection, willing: Select[Any], notice: Notice, now: float) -> dict[str, str]:
    """Each with their language."""
    if notice.unless_in_view:
        willing = willing.where(~_in_view)
    rows = connection.execute(willing, {"kind": notice.kind, "topic": notice.topic, "now": now}).all()
    if rows and notice.about:
        apart = {notice.about, *blocks_of(connection, notice.about).either_way}
        rows = [row for row in rows if row.player not in apart]
    if notice.unless_night:
        rows = [row for row in rows if datetime.fromtimestamp(now, ZoneInfo(row.zone)).hour in DAY_HOURS]
    languages = {row.player: row.language for row in rows[:MOST_TOLD]}
    busy = busy_tables(connection, list(languages), now) if languages and notice.unless_busy else {}
    return {player: language for player, language in languages.items() if player not in busy}
