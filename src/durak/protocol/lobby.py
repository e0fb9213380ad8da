"""What goes up and down the lobby's socket, and the list of games to watch."""

from typing import Annotated, Literal

from msgspec import UNSET, Meta, Struct, UnsetType, field

from durak.protocol.commands import Command, Options, Ping, Settings
from durak.protocol.errors import Error
from durak.protocol.http import RoomSummary
from durak.protocol.state import Pong, Purpose

MAX_CHAT_LENGTH = 200
MAX_SEEK_SEATS = 6
USUAL_TURN_SECONDS = 30

Key = Annotated[str, Meta(max_length=64, pattern="^[ -~]*$")]
"""The id of a player or a challenge, or a room's code."""
SeekSeats = Annotated[int, Meta(ge=2, le=MAX_SEEK_SEATS)]
SeekSeconds = Annotated[int, Meta(ge=10, le=120)]
Relation = Literal["friend", "asked", "asking", "blocked", "opponent", "member"]


class LobbyJoin(Struct, tag="join"):
    """The first message."""

    token: str = ""
    """Without one the socket only listens, and is not counted as online."""
    in_view: bool = True


class InView(Command, tag="in_view"):
    """Whether the player can see this socket's page. While they can see none, they are notified of games."""

    on: bool


class Seek(Command, tag="seek"):
    """Wait for a rated table. It replaces an earlier seek, and does nothing while a table waits for you."""

    preset: str = ""
    """With `any` it can be left out, for the site's own rules."""
    seats: SeekSeats = 2
    options: Options = field(default_factory=dict)
    """House rules on top of the preset."""
    turn_seconds: SeekSeconds = USUAL_TURN_SECONDS
    any: bool = False
    """Sit down under anybody's rules, size of table and speed. The other fields are for a table of such seekers."""


class Cancel(Command, tag="cancel"):
    """Stop seeking. If it comes too late, the answer has the `room`."""


class DeclineTable(Command, tag="decline_table"):
    """Call off the table that waits for you. It costs nothing."""

    room: Key


class Challenge(Command, tag="challenge"):
    """Offer anybody a private game of two."""

    player: Key
    preset: str
    options: Options = field(default_factory=dict)
    turn_seconds: SeekSeconds = USUAL_TURN_SECONDS


class InviteFriend(Command, tag="invite"):
    """Host: ask a friend, or anybody whom you see online, to a waiting table."""

    player: Key
    room: Key


class Accept(Command, tag="accept"):
    challenge: Key


class Decline(Command, tag="decline"):
    """Turn down a challenge or an invitation, or take back your own."""

    challenge: Key


class Befriend(Command, tag="befriend"):
    """Ask to be friends, or agree to it."""

    player: Key


class Unfriend(Command, tag="unfriend"):
    """End a friendship, or a request in either direction."""

    player: Key


class Block(Command, tag="block"):
    player: Key
    on: bool = True


class ShowOnline(Command, tag="show_online"):
    """Whether anybody sees that you are online. While it is off you are not counted, and your seek has no name."""

    on: bool


class LobbyFollow(Command, tag="follow"):
    """Choose what else this socket is sent, now and after every change. It replaces the earlier choice."""

    people: bool = False
    changes: bool = False
    """After the first `people`, get `people_changed` in place of the whole list when somebody comes or goes."""
    chat: Key | None = None
    """A room. Its chat has lines only while it is private and you have a seat there."""


class Say(Command, tag="say"):
    """Write in the chat of a private table at which you have a seat."""

    room: Key
    text: str


class Pool(Struct, frozen=True, omit_defaults=True):
    """The game that a seek asks for. Two with the same rules are paired even if they began from different presets."""

    preset: str
    seats: SeekSeats
    options: Options = field(default_factory=dict)
    turn_seconds: SeekSeconds = USUAL_TURN_SECONDS
    any: bool = False


class Seeking(Struct, frozen=True):
    preset: str
    seats: SeekSeats
    count: int


class OpenSeek(Struct, frozen=True):
    """To sit down with them, seek the same `pool`."""

    player: str | None
    """Null, as is the name, for somebody who hides their presence."""
    name: str | None
    pool: Pool


class Offer(Struct):
    """A challenge or an invitation."""

    id: str
    player: str
    """The id of the other person."""
    name: str
    preset: str
    options: Options
    seats: int
    room: str | None
    """The table of an invitation. Join it to accept."""
    turn_seconds: int | None
    declined: bool
    """Only somebody who may see that they are online is told. For anyone else the offer just runs out."""


class BusyTable(Struct, frozen=True):
    """Where a player is in a game with people, or is about to be dealt into one."""

    room: str
    purpose: Purpose
    dealt: bool


class LobbyState(Struct, tag="lobby"):
    online: int
    """Those who hide their presence from you are left out."""
    playing: int
    """Those of `online` who have a seat in a game."""
    seeking: list[Seeking]
    seekers: list[OpenSeek]
    """The others who have waited longest."""
    seek: Pool | None
    """Your own."""
    seek_ms: int | None
    """How long it has run."""
    busy: BusyTable | None
    """While it is set, you get no other seat among people."""
    room: str | None
    """The code of a new table that waits for you, until it is dealt or called off."""
    challenges: list[Offer]
    """Those made to you."""
    invitations: list[Offer]
    sent: list[Offer]
    """Your own challenges and invitations."""
    ack: str | None
    tables: list[RoomSummary] | UnsetType = UNSET
    """The open tables. Left out while they are the same as this socket was last sent."""


class Person(Struct):
    id: str
    name: str
    relation: Relation
    """You have `asked` them to be friends, or they are `asking` you. An `opponent` is a recent one and no more.

    A `member` is anybody else who is online on a members-only site.
    """
    online: bool
    """False also when you may not know."""
    wins: int
    """The games together that they lost and you did not."""
    losses: int


class People(Struct, tag="people"):
    people: list[Person]
    """Whoever you played last comes first."""
    show_online: bool


class PeopleChanged(Struct, tag="people_changed"):
    people: list[Person]
    """Each replaces the person with that id, or is added."""
    gone: list[str]


class ChatLine(Struct):
    number: int
    player: str
    name: str
    text: str


class Chat(Struct, tag="chat"):
    room: str
    lines: list[ChatLine]
    """The latest, oldest first, without those of people whom you have blocked."""


class PublicGame(Struct):
    """It has no names, since a list of them would tell strangers who is online."""

    code: str
    settings: Settings
    bots: int
    rating: int | None
    """The mean of those of its players who have one."""


class PublicGames(Struct):
    games: list[PublicGame]


LobbyCommand = (
    Seek
    | Cancel
    | DeclineTable
    | Challenge
    | InviteFriend
    | Accept
    | Decline
    | Befriend
    | Unfriend
    | Block
    | ShowOnline
    | LobbyFollow
    | InView
    | Say
)
LobbyClientMessage = LobbyJoin | Ping | LobbyCommand
LobbyServerMessage = LobbyState | People | PeopleChanged | Chat | Error | Pong
