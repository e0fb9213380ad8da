"""The bodies of the HTTP routes."""

from typing import Annotated, Literal, get_args

from msgspec import UNSET, Meta, Struct, UnsetType, field

from durak.protocol.commands import Sealed, Settings
from durak.protocol.errors import Sanction
from durak.protocol.state import Purpose, RoomStatus

RankingKind = Literal["all", "month", "skill"]
Role = Literal["owner", "moderator", "player"]
Face = Literal["bear", "fox", "wolf", "hare", "cat", "owl", "frog", "pig"]
FACES = get_args(Face)


class NewPlayer(Struct):
    name: str | None = None
    language: str = "en"
    """The language in which to make up a name."""
    invitation: str | None = None
    """The code of an invitation, which a members-only site asks for."""


class Session(Struct):
    id: str
    token: str
    name: str


class ProfileChange(Struct):
    """What is left out stays as it is."""

    name: str | UnsetType = UNSET
    face: Face | UnsetType | None = UNSET


class Credentials(Struct):
    username: str
    password: str


class Profile(Struct, kw_only=True):
    id: str
    name: str
    """Empty while the player is banned."""
    xp: int
    level: int
    level_xp: int
    """The XP at which this level starts."""
    next_level_xp: int
    ranked_xp: int
    """The part of `xp` that was earned among people."""
    games: int
    duraks: int
    rating: int | None
    """Null until the first rated game."""
    provisional: bool = True
    """Until 10 rated games against at least 3 people, the rating is left out of the skill ranking."""
    face: Face | None = None
    """Null for the first letter of the name."""
    role: Role = "player"
    banned: bool = False
    bot: bool = False
    """It is a bot account, which `GET /api/bots/{id}` describes."""


class Me(Profile):
    username: str | None
    room: str | None
    """The code of the room in which this player has a game in progress."""
    puzzles: int = 0
    """How many puzzles they have solved."""
    mute: Sanction | None = None
    """While it lasts, they can't write to others, send emotes or change their name."""


class RankedPlayer(Struct):
    rank: int
    """Equal for a tie."""
    id: str
    name: str
    level: int
    xp: int
    """Ranked XP, of all time or of this month."""
    rating: int | None
    face: Face | None = None


class Ranking(Struct):
    players: list[RankedPlayer]


class Position(Struct, frozen=True):
    """A set position to practise from, written as in a record."""

    hands: list[str]
    talon: str
    trump: str
    attacker: int
    moves: Annotated[list[str], Meta(max_length=3000)] = []
    """Played before you sit down, each as "0 attack 6C"."""
    seat: int = 0
    """Yours."""
    trump_card: str | None = None
    """The card that named trumps, where no talon shows it."""


class NewRoom(Settings, frozen=True):
    bots: list[str | None] = field(default_factory=list)
    """For the seats after the host's, in order. Null leaves a seat empty."""
    start: bool = False
    """Deal at once. Bots must fill every other seat."""
    position: Position | None = None
    """Start at once from here, for no XP. Bots must fill every other seat."""
    lesson: bool = False
    """The position is a lesson's, which the room's `purpose` will say."""
    sealed: Sealed | None = None
    """The host's cut for the first shuffle, as in the command `cut`. With `start`, the cards wait for their join."""


class RoomCode(Struct):
    code: str


class RoomSummary(Struct):
    code: str
    status: RoomStatus
    host: str
    """The host's name."""
    settings: Settings
    free_seats: int
    bots: int
    purpose: Purpose = "friends"
    rated: bool = False
    """Whether the settings and the seats allow a rated game."""
    host_id: str | None = None
    """Names are not unique. Null for a room with no host."""


class OpenTables(Struct):
    rooms: list[RoomSummary]


class Invite(Struct):
    url: str
    qr: str
    """The link as a QR code, in a `data:` address for an image."""
    local_only: bool
    """The server listens on its own machine alone, so the link works nowhere else."""
