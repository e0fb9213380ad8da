"""The bodies of the routes for a site's own settings, its invitations and its banned words."""

from typing import Annotated

from msgspec import UNSET, Meta, Struct, UnsetType

from durak.protocol.commands import Options

DEFAULT_SITE_NAME = "Durak"
LONGEST_SITE_NAME = 40
LONGEST_WELCOME = 1000
LONGEST_ANNOUNCEMENT = 200
LONGEST_LINK = 200
LONGEST_INVITATION_NOTE = 60
LONGEST_BANNED_WORD = 60
MOST_BANNED_WORDS = 5000

Hours = Annotated[float, Meta(gt=0, le=10 * 366 * 24)]


class Site(Struct, kw_only=True):
    """On a members-only site, a stranger gets only `name`, `logo`, `members_only` and `how_to_join`."""

    name: str = DEFAULT_SITE_NAME
    logo: str = ""
    """The logo's version, for `?v=` in its address. Empty without one."""
    welcome: str = ""
    link: str = ""
    """The address of the community's chat."""
    announcement: str = ""
    preset: str = "transfer"
    """With `options`, the rules from which new games start."""
    options: Options = {}
    members_only: bool = False
    how_to_join: str = ""
    """What a stranger is told on a members-only site."""
    language: str = ""
    """Of the previews of links. Empty for both English and Russian."""
    downloads: bool = False
    """Whether the public games of each month can be downloaded."""
    staff: list[str] = []
    """The ids of the owners and moderators."""


class SiteChange(Struct, forbid_unknown_fields=True):
    """What is left out stays as it is. An empty text takes one away."""

    name: str | UnsetType = UNSET
    welcome: str | UnsetType = UNSET
    link: str | UnsetType = UNSET
    announcement: str | UnsetType = UNSET
    preset: str | UnsetType = UNSET
    options: Options | UnsetType = UNSET
    members_only: bool | UnsetType = UNSET
    how_to_join: str | UnsetType = UNSET
    language: str | UnsetType = UNSET
    downloads: bool | UnsetType = UNSET


class NewInvitation(Struct):
    uses: Annotated[int, Meta(ge=1, le=100_000)] | None = None
    """How many players it lets in. Null for any number."""
    hours: Hours | None = None
    """How long it lasts. Null for as long as it is not revoked."""
    note: str = ""
    """For staff alone, such as whom it was sent to."""


class Invitation(Struct):
    code: str
    url: str
    note: str
    used: int
    uses: int | None
    expires_at: float | None


class Invitations(Struct):
    invitations: list[Invitation]
    """Those that still work, the latest first."""


class WordList(Struct):
    words: list[str]
    """Each matches a whole word. A `*` at its start or end lets more letters stand there."""
