"""An evening as an entry for a calendar."""

from datetime import UTC, datetime, timedelta
from typing import Any

from aiohttp import web
from sqlalchemy import Row

from durak.protocol.errors import Refused
from durak.server.tournaments import store
from durak.server.web.standings_files import download
from durak.server.web.threads import in_thread

ROUND_LASTS = timedelta(minutes=15)  # a guess, since a calendar wants an end


async def entry(row: Row[Any], origin: str) -> web.Response:
    if row.starts_at is None:
        raise Refused("no_start_time")
    body = await in_thread(_ics, row, f"{origin}/t/{row.code}")
    return download(body, f"durak-{row.code}.ics", "text/calendar; charset=utf-8")


def _ics(row: Row[Any], link: str) -> bytes:
    """A calendar that has the entry already replaces it, since the id stays and the sequence rises."""
    from icalendar import Calendar, Event  # here, so that it does not slow every start of the server

    (name, description), start = store.texts_of(row), datetime.fromtimestamp(row.starts_at, UTC)
    called_off = row.phase == "finished" and not row.round
    fields = {
        "uid": f"{row.code}-{int(row.created_at)}@pydurak",
        "sequence": int(row.phase_at - row.created_at),
        "dtstamp": datetime.fromtimestamp(row.phase_at, UTC),
        "dtstart": start,
        "dtend": start + max(1, row.rounds) * (ROUND_LASTS + timedelta(seconds=row.break_seconds)),
        "summary": name or "Durak",
        "description": f"{description}\n\n{link}".strip(),
        "url": link,
        "status": "CANCELLED" if called_off else "CONFIRMED",
    }
    event, calendar = Event(), Calendar(prodid="-//pydurak//Tournaments//EN", version="2.0")
    for field, value in fields.items():
        event.add(field, value)
    calendar.add_component(event)
    text: bytes = calendar.to_ical()
    return text
