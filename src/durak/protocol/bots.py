"""Bot accounts, which are players that a program runs, and their ladder."""

from typing import Annotated

from msgspec import Meta, Struct

from durak.protocol.commands import Options

# A person's id is hexadecimal. So whatever holds an id, such as a seat or a record, knows a bot account by it for good.
BOT_ID_ENDING = "bot"
LONGEST_BOT_AUTHOR, LONGEST_BOT_ABOUT = 40, 200
MOST_BOT_RULES = 12
LADDER_PRESET = "classic"


def is_bot_account(player: str | None) -> bool:
    return player is not None and player.endswith(BOT_ID_ENDING)


class NewBot(Struct):
    name: str | None = None
    invitation: str | None = None
    """The code of an invitation, which a members-only site asks for."""


class BotRules(Struct):
    preset: str
    options: Options = {}


class BotDescription(Struct):
    author: str = ""
    """Up to 40 characters."""
    about: str = ""
    """One line of up to 200 characters."""
    rules: Annotated[list[BotRules], Meta(max_length=MOST_BOT_RULES)] = []
    """Those under which it accepts a challenge. Empty for any rules without cheating."""
    ladder: bool = False
    """Give it games for the ladder while it is online."""


class LadderRating(Struct):
    rating: int
    """A newcomer stands at 1500."""
    uncertainty: int
    """Twice the rating's standard deviation."""
    games: int


class BotAccount(Struct):
    id: str
    name: str
    author: str
    """This and `about` are empty while the bot is muted."""
    about: str
    rules: list[BotRules]
    online: bool
    ladder: LadderRating | None
    """Null until its first game for the ladder."""


class BotList(Struct):
    bots: list[BotAccount]
    """Up to 100 of those that are online, with the highest on the ladder first."""
    allowed: bool
    """False if the site's staff have turned bot accounts off."""


class BotSwitch(Struct):
    allowed: bool


class LadderEntrant(LadderRating):
    player: str | None
    """Null for one of Elektronik's levels."""
    name: str
    """The bot's name, or the level."""


class Ladder(Struct):
    entrants: list[LadderEntrant]
    """The first 100, by their rating less its uncertainty."""


class LadderTable(Struct):
    room: str | None
    """The code of your table for the ladder, until its game is over."""
