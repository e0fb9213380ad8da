"""Tells the site's group of each listed evening: its time, its start and its podium."""

from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

from babel import Locale
from babel.dates import format_datetime
from sqlalchemy import Connection, Row

from durak.server import site, tournaments
from durak.server.events import TournamentAnnounced, TournamentEnded, TournamentStarted
from durak.server.telegram import group, outbox
from durak.server.telegram.outbox import Place, Post, words
from durak.server.web.limits import Limiter, Rate

POSTS_OF_A_PLAYER = Rate(9, 3600)  # anybody can list an evening, but only staff may fill the group with them
START_NEWS_SECONDS, NEWS_SECONDS = 10 * 60, 12 * 3600  # for how long a message is worth sending, if Telegram is down


def tell_group(
    limiter: Limiter, connection: Connection, event: TournamentAnnounced | TournamentStarted | TournamentEnded
) -> None:
    if (tied := group.find(connection)) is None:
        return
    title = tournaments.title_of(connection, event.tournament)
    if title.private or title.starts_at is None or not title.name:
        return
    if (author := title.author or "") not in site.staff_ids(connection):
        if limiter.is_spent(POSTS_OF_A_PLAYER, author):
            return
        limiter.spend(POSTS_OF_A_PLAYER, author)
    match event:
        case TournamentAnnounced():
            text = words(tied.language, "evening", title=title.name, time=_local_time(title.starts_at, tied))
            button, send_by = "join", min(title.starts_at + START_NEWS_SECONDS, event.at + NEWS_SECONDS)
        case TournamentStarted():
            text = words(tied.language, "evening.started", title=title.name)
            button, send_by = "open", event.at + START_NEWS_SECONDS
        case TournamentEnded():
            text = _ending(connection, event.tournament, title.name, tied.language)
            button, send_by = "open", event.at + NEWS_SECONDS
    post = Post(text, words(tied.language, button), f"/t/{event.tournament}")
    outbox.queue(connection, Place(tied.chat, tied.thread), post, send_by)


def _local_time(time: float, tied: Row[Any]) -> str:
    zone, locale = ZoneInfo(tied.zone), Locale.parse(tied.language, sep="-")
    return format_datetime(datetime.fromtimestamp(time, zone), "EEEE, d MMMM, HH:mm (zzzz)", zone, locale)


def _ending(connection: Connection, code: str, title: str, language: str) -> str:
    if not (results := tournaments.results_of(connection, code)):
        return words(language, "evening.calledOff", title=title)
    gone = words(language, "gone")
    podium = [f"{each.place}. {each.name or gone}" for each in tournaments.podium_of(results)]
    return "\n".join([words(language, "evening.ended", title=title), *podium[:20]])  # a tie can be of any size
