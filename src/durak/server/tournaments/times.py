"""Start times, the same time next week, and when a round is due."""

from datetime import UTC, datetime, timedelta
from functools import cache
from typing import Any
from zoneinfo import ZoneInfo, available_timezones

from sqlalchemy import Row

from durak.protocol.errors import Refused
from durak.protocol.tournaments import MOST_DAYS_AHEAD

SLOW_REQUEST_SECONDS = 5  # so that "now" is not yet in the past when it arrives

_zone_names = cache(available_timezones)


def read_start(text: str) -> float:
    try:
        start = datetime.fromisoformat(text.strip().upper())
    except ValueError:
        raise Refused("bad_start_time") from None
    if start.tzinfo is None:
        raise Refused("start_without_offset")
    return start.timestamp()


def check_start(start: float, now: float) -> None:
    if start < now - SLOW_REQUEST_SECONDS:
        raise Refused("start_in_past")
    if start > now + timedelta(days=MOST_DAYS_AHEAD).total_seconds():
        raise Refused("start_too_far")


def iso(time: float | None) -> str | None:
    return None if time is None else datetime.fromtimestamp(time, UTC).isoformat()


def local_time(time: float, zone: str) -> str:
    """What the clocks of that zone show then."""
    if zone not in _zone_names():
        raise Refused("bad_time_zone")
    return datetime.fromtimestamp(time, ZoneInfo(zone)).replace(tzinfo=None).isoformat()


def next_week(local: str, zone: str, now: float) -> tuple[float, str]:
    """The next time that those clocks show the same day of the week and hour, and that reading of theirs."""
    start = datetime.fromisoformat(local)
    while (time := (start := start + timedelta(weeks=1)).replace(tzinfo=ZoneInfo(zone)).timestamp()) <= now:
        pass  # the server was down for over a week
    return time, start.isoformat()


def planned(row: Row[Any]) -> float | None:
    """When a tournament's next round is meant to open by itself, if it is."""
    time: float | None = {"waiting": row.starts_at, "break": row.phase_at + row.break_seconds}.get(row.phase)
    return time


def due(row: Row[Any]) -> float | None:
    """The same, or later if people are being given time to reconnect."""
    return None if (time := planned(row)) is None else max(time, row.delayed_until or 0)
