"""What a player wants to be told of while they are away, and where a browser can be reached."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

NoticeKind = Literal["games", "tournaments", "seekers", "reports"]
"""A challenge, an invitation or a ready table; an evening or a round; somebody's seek; for staff, a report."""


class NotificationSettings(Struct):
    off: Annotated[list[NoticeKind], Meta(max_length=16)]
    """The kinds that this player has turned off, on every device."""


class PushKey(Struct):
    key: str
    """The site's public key, for a browser's `pushManager.subscribe`."""


class PushAddress(Struct):
    """A browser's subscription. It lasts as long as the session that sent it."""

    endpoint: Annotated[str, Meta(max_length=2048)]
    p256dh: Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{87}=?$")]
    auth: Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{22}(==)?$")]
    language: Annotated[str, Meta(max_length=35)]
    zone: Annotated[str, Meta(max_length=64)]
    """Such as `Europe/Berlin`. It says when it is night."""


class NoticeText(Struct):
    """A notification in its reader's language. It is also the body of a push message."""

    title: str
    body: str
    path: str
    """The page that a tap opens."""
    topic: str
    """It replaces an earlier notification that has the same."""
