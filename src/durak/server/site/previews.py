"""What a messenger shows for a link. A feature adds the previews of its own pages."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

from aiohttp import web

from durak import locales
from durak.protocol.site import DEFAULT_SITE_NAME, Site

USUAL_LANGUAGES = ("en", "ru")  # a messenger doesn't say in which language its reader writes


class Preview(NamedTuple):
    title: str
    description: str


Previewer = Callable[[web.Request, str, str], Awaitable[Preview | None]]
PREVIEWERS = web.AppKey("previewers", dict[str, Previewer])


def add_preview(app: web.Application, prefix: str, previewer: Previewer) -> None:
    """For a path under `prefix`, the previewer gets the request, the rest of the path and a language.

    Anybody who has the link sees its answer. On a members-only site it is not asked.
    """
    app[PREVIEWERS][prefix] = previewer


def words(language: str, key: str) -> str:
    return locales.catalogue(language)[key]


async def preview_of(request: web.Request, site: Site) -> Preview:
    """Of the page that was asked for, in the site's language or else in both usual ones."""
    previews = [
        await _preview(request, site, language) for language in ([site.language] if site.language else USUAL_LANGUAGES)
    ]
    titles, descriptions = (dict.fromkeys(texts) for texts in zip(*previews, strict=True))
    return Preview(" · ".join(titles), " ".join(descriptions))


def site_name(site: Site, language: str) -> str:
    return words(language, "shell.title") if site.name == DEFAULT_SITE_NAME else site.name


async def _preview(request: web.Request, site: Site, language: str) -> Preview:
    name = site_name(site, language)
    if site.members_only:
        return Preview(name, words(language, "language.preview.members"))
    if request.path.startswith("/r/"):
        # It is the same for any code, so it tells nobody who sits there, or whether the table exists.
        return Preview(words(language, "language.preview.table"), words(language, "language.preview.table.about"))
    for prefix, previewer in request.app[PREVIEWERS].items():
        if request.path.startswith(prefix) and (
            found := await previewer(request, request.path.removeprefix(prefix), language)
        ):
            return found
    return Preview(name, site.welcome or words(language, "language.preview.about"))
