"""The bodies of the routes that a site has once it is given a Telegram bot's token."""

from typing import Annotated

from msgspec import Meta, Struct


class TelegramLaunch(Struct):
    init_data: Annotated[str, Meta(max_length=8192)]
    """As Telegram gives it to a Mini App."""
    zone: Annotated[str, Meta(max_length=64)] = "UTC"
    """The device's time zone, such as Europe/Berlin. One that is unknown counts as UTC."""
    invitation: str | None = None
    """For a newcomer to a members-only site who is not in its group."""


class TelegramConnection(TelegramLaunch, kw_only=True):
    secret: str
    """From the link that `POST /api/me/telegram/link` gave."""
    player: str
    """The id of the profile that the person agreed to."""


class TelegramStatus(Struct):
    bot: str | None
    """The bot's user name. Null until the server has reached Telegram."""
    connected: bool
    notify: bool
    """Whether the bot sends this player their notifications."""
    group: str | None
    """The title of the site's group. Only an owner is told it."""


class TelegramChange(Struct):
    notify: bool
