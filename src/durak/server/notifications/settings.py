"""What each player has asked for. It holds for every way of sending."""

from collections.abc import Collection
from typing import get_args
from zoneinfo import ZoneInfo

from sqlalchemy import Connection, select

from durak.locales import best_language
from durak.protocol.errors import Refused
from durak.protocol.notifications import NoticeKind
from durak.server.db.locks import lock
from durak.server.db.schema.notifications import notification_settings


def turn_on(connection: Connection, player: str, language: str, zone: str) -> None:
    """The language and the zone are those of the device that asked last. Kinds that were turned off stay off."""
    try:
        ZoneInfo(zone)
    except (KeyError, ValueError, OSError):
        raise Refused("bad_request", "That time zone is unknown. Send one such as Europe/Berlin.") from None
    _store(connection, player, language=best_language([language]), zone=zone)


def kinds_off(connection: Connection, player: str) -> list[NoticeKind]:
    off = connection.scalar(select(notification_settings.c.off).where(notification_settings.c.player == player)) or ""
    return [kind for kind in get_args(NoticeKind) if kind in off.split()]


def set_kinds_off(connection: Connection, player: str, kinds: Collection[NoticeKind]) -> None:
    _store(connection, player, off=" ".join(sorted(set(kinds))))


def _store(connection: Connection, player: str, **values: str) -> None:
    lock(connection, f"notifications:{player}")
    theirs = notification_settings.update().where(notification_settings.c.player == player)
    if not connection.execute(theirs.values(**values)).rowcount:
        row = {"player": player, "language": "en", "zone": "UTC", "off": ""}
        connection.execute(notification_settings.insert(), row | values)
