"""The bodies of the routes for passwords, the cookie, one-time links and reports."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from durak.protocol.http import Session

Code = Annotated[str, Meta(pattern=r"^[0-9A-Z]{1,12}\Z")]
ReportReason = Literal["name", "conduct", "tournament", "season"]


class PasswordChange(Struct):
    old: str
    new: str


class BrowserTokens(Struct):
    tokens: Annotated[list[str], Meta(max_length=50)]
    """One for each of a browser's players, the latest first."""


class BrowserSessions(Struct):
    sessions: list[Session]
    """The latest first. Empty without a cookie."""


class LinkSecret(Struct):
    secret: str
    """What follows the `#` of a one-time link."""


class LinkedPlayer(Struct):
    """The profile that a one-time link leads to."""

    id: str
    name: str
    level: int
    username: str | None
    """Given only by an owner's link, which sets a new password for this sign-in name."""


class LinkUse(LinkSecret):
    player: str
    """The id of the profile that the person agreed to."""
    password: str | None = None
    """The new one, for a link that has a `username`."""


class Report(Struct, kw_only=True):
    """It names a `player` for the reasons `name` and `conduct`, and otherwise a `tournament`."""

    player: str | None = None
    tournament: Code | None = None
    """The code of the tournament or the season."""
    reason: ReportReason
    note: Annotated[str, Meta(max_length=500)] = ""
    room: Code | None = None
    """Where it happened. A report of conduct carries the chat that the reporter sees there."""
