"""What people write about a tournament, and what the site's staff can do about it."""

from collections.abc import Awaitable, Callable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from aiohttp import web
from msgspec import json, structs
from sqlalchemy import Connection, Row

from durak.protocol.errors import Refused
from durak.protocol.tournaments import LONGEST_DESCRIPTION, LONGEST_TOURNAMENT_NAME
from durak.server import players, site
from durak.server.events import Events
from durak.server.rooms import read_code
from durak.server.tournaments import rounds, store
from durak.server.web.context import CONTEXT


class Title(NamedTuple):
    """A tournament or a season, as a report or a link's preview shows it."""

    name: str  # this and the description are empty if they are hidden
    description: str
    author: str | None
    private: bool
    starts_at: float | None


def clean_title(text: str) -> str:
    try:
        return players.clean_name(text, LONGEST_TOURNAMENT_NAME)
    except Refused:
        raise Refused("bad_tournament_name") from None


async def allowed_title(request: web.Request, text: str) -> str:
    return await players.allowed_name(request, clean_title(text))


async def allowed_description(request: web.Request, text: str) -> str:
    description = site.clean_text(text, LONGEST_DESCRIPTION, lines=True, what="A description")
    try:
        return await players.allowed_name(request, description)
    except Refused as refusal:
        raise Refused("description_not_allowed") if refusal.code == "name_not_allowed" else refusal from None


def previewer(
    kind: str, read_title: Callable[[Connection, str], Title]
) -> Callable[[web.Request, str, str], Awaitable[site.Preview]]:
    """What a messenger shows for a link. A private one looks like a wrong code, so the preview gives nothing away."""

    async def preview(request: web.Request, path: str, language: str) -> site.Preview:
        name, about = (site.words(language, f"language.preview.{kind}{part}") for part in ("", ".about"))
        with suppress(Refused):
            title = await request.app[CONTEXT].database.read(read_title, read_code(path.partition("/")[0]))
            if not title.private:
                return site.Preview(title.name or name, title.description or about)
        return site.Preview(name, about)

    return preview


def title_of(connection: Connection, code: str) -> Title:
    row = store.find(connection, code)
    return Title(*store.texts_of(row), row.writer, row.private, row.starts_at)


def rename(connection: Connection, code: str, name: str) -> None:
    """For staff. The description goes too, and the organisers can no longer change either."""
    for row in _with_repeats(connection, code):
        store.update(connection, row.code, name=clean_title(name), description="", writer=None, moderated="renamed")


def take_down(connection: Connection, events: Events, code: str, now: float) -> None:
    """For staff. It loses its texts, is no longer listed, and ends at once for good. Its results stay."""
    for row in _with_repeats(connection, code):
        settings = json.encode(structs.replace(store.settings_of(row), private=True)).decode()
        gone = {"name": "", "description": "", "private": True, "weekly_zone": None, "moderated": store.TAKEN_DOWN}
        store.update(connection, row.code, settings=settings, season=None, **gone)
        rounds.stop(connection, events, row.code, now, at_once=True)


def _with_repeats(connection: Connection, code: str) -> Iterator[Row[Any]]:
    """The tournament, and the later weeks' evenings that have the same name."""
    yield (first := (row := store.locked(connection, code)))
    while row.followed_by and (row := store.locked(connection, row.followed_by)).name == first.name:
        yield row
