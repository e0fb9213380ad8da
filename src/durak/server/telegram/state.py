"""What this server knows of its bot."""

import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from aiohttp import web

TOKEN_FORMAT = re.compile(r"\d{1,20}:[\w-]+", re.ASCII)


@dataclass
class State:
    token: str = field(repr=False)
    https_url: str | None
    """The site's address, if Telegram can open it."""
    username: str | None = None
    """This and `is_member` are set once Telegram has answered."""
    is_member: Callable[[int, int], Awaitable[bool]] | None = None
    """Takes a chat's id and a user's. Raises `Refused` if Telegram can't say."""
    revoked: bool = False
    """Telegram has refused the token. It may have been revoked after a leak, so it no longer proves who anybody is."""

    def link_to(self, path: str) -> str:
        """Opens that screen in the Mini App. A start parameter can't hold a slash."""
        parameter = path.strip("/").replace("/", "_")
        return f"https://t.me/{self.username}?startapp" + (parameter and f"={parameter}")


STATE = web.AppKey("telegram", State)
