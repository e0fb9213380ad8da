"""All that a player can be told, each with its words, its page and its rules."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from durak.locales.messages import translate
from durak.protocol.notifications import NoticeKind, NoticeText

MINUTE, HOUR = 60, 3600


@dataclass(frozen=True, kw_only=True)
class Notice:
    kind: NoticeKind
    topic: str
    message: str
    """The catalogues have `notices.MESSAGE` for the title, and `notices.MESSAGE.body`."""
    values: Mapping[str, object] = field(default_factory=dict)
    path: str
    seconds: float
    """After so long it is no longer worth delivering."""
    again_seconds: float = 0
    """Its topic is not sent to a player again for this long, or for `seconds` if that is longer."""
    about: str | None = None
    """The player who caused it. It reaches neither them, nor anybody with a block between them."""
    unless_in_view: bool = False
    unless_busy: bool = False
    unless_night: bool = False

    def text(self, language: str) -> NoticeText:
        title, body = (translate(language, f"notices.{self.message}{part}", **self.values) for part in ("", ".body"))
        return NoticeText(title, body, self.path, self.topic)


def challenged(challenger: str, name: str, room: str | None) -> Notice:
    """With a room, it is an invitation."""
    message = "invitation" if room else "challenge"
    return Notice(
        kind="games",
        topic=f"{message}:{challenger}",
        message=message,
        values={"name": name},
        path=f"/r/{room}" if room else "/",
        seconds=(10 if room else 2) * MINUTE,
        about=challenger,
        unless_in_view=True,
        unless_busy=True,
    )


def table_ready(room: str) -> Notice:
    return Notice(
        kind="games", topic=f"table:{room}", message="table", path=f"/r/{room}", seconds=30, unless_in_view=True
    )


def somebody_seeks(seeker: str, name: str) -> Notice:
    return Notice(
        kind="seekers",
        topic="seek",
        message="seek",
        values={"name": name},
        path="/",
        seconds=5 * MINUTE,
        again_seconds=HOUR,
        about=seeker,
        unless_in_view=True,
        unless_busy=True,
        unless_night=True,
    )


def evening_soon(code: str, title: str, starts_at: float) -> Notice:
    """For a quarter of an hour before. An evening that is moved is announced again."""
    return Notice(
        kind="tournaments",
        topic=f"evening:{code}:{starts_at:.0f}",
        message="evening",
        values={"title": title},
        path=f"/t/{code}",
        seconds=15 * MINUTE,
    )


def round_begun(code: str, title: str, number: int, room: str | None) -> Notice:
    return Notice(
        kind="tournaments",
        topic=f"round:{code}:{number}",
        message="round",
        values={"title": title, "number": number},
        path=f"/r/{room}" if room else f"/t/{code}",
        seconds=5 * MINUTE,
    )


def evening_begun(code: str, title: str) -> Notice:
    """For an entrant who was not there at the start, and so has no table."""
    return Notice(
        kind="tournaments",
        topic=f"round:{code}:1",
        message="begun",
        values={"title": title},
        path=f"/t/{code}",
        seconds=15 * MINUTE,
    )


def report_filed(at: float) -> Notice:
    """It names nobody, since a lock screen is not private. The reports of one minute are one notice."""
    return Notice(
        kind="reports", topic=f"report:{at // MINUTE:.0f}", message="report", path="/staff", seconds=24 * HOUR
    )
