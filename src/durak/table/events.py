"""What a room's log holds. Stored logs must open for ever: give a new field a default, or else have `old_logs` add it.

So they share no type with the protocol, which may then change without touching what is stored.
"""

from typing import Literal

from msgspec import Struct

JUDGING_VERSION = 3  # that of a new `Dealt`

Options = dict[str, bool | int | str]
# "auto" is a pass that the player asked the server to make. To the table it looks like their own.
MovedBy = Literal["player", "auto", "bot", "clock"]
Purpose = Literal["practice", "lesson", "position", "friends", "paired", "tournament"]


class Settings(Struct, frozen=True):
    preset: str
    seats: int
    private: bool
    options: Options = {}
    turn_seconds: int | None = 60
    stake: bool = False
    rated: bool = False  # for a tournament's table, which is otherwise not


class Position(Struct, frozen=True):
    hands: list[str]
    talon: str
    trump: str
    attacker: int
    moves: list[str] = []
    seat: int = 0
    trump_card: str | None = None


class Opened(Struct, tag="opened"):
    settings: Settings
    host: str | None
    purpose: Purpose
    tournament: str | None = None
    arrive_seconds: float = 0.0  # how long a room with no host waits for its players


class Configured(Struct, tag="configured"):
    settings: Settings


class Sat(Struct, tag="sat"):
    seat: int
    player: str


class BotSat(Struct, tag="bot_sat"):
    seat: int
    bot: str | None


class Swapped(Struct, tag="swapped"):
    seat: int
    other: int


class Left(Struct, tag="left"):
    seat: int
    removed: bool = False
    freed: bool = False  # the seat was taken from somebody who was away, and who may come back


class SeatGiven(Struct, tag="seat_given"):
    seat: int
    player: str


class Resigned(Struct, tag="resigned"):
    seat: int


class Claimed(Struct, tag="claimed"):
    seat: int  # the winner's


class Paused(Struct, tag="paused"):
    seat: int
    on: bool


class Readied(Struct, tag="readied"):
    seat: int
    on: bool


class CalledOff(Struct, tag="called_off"):
    pass


class HostPassed(Struct, tag="host_passed"):
    seat: int
    until_return: bool = False


class Arrived(Struct, tag="arrived", omit_defaults=True):
    seat: int
    auto_pass: bool
    socket: str  # "SERVER:NUMBER"
    sealed: str = ""


class Departed(Struct, tag="departed"):
    seat: int


class Interrupted(Struct, tag="interrupted"):
    """The room has not been served since the last entry, so that time is charged to nobody."""

    lost_server: str | None = None  # its sockets are gone


class StoodIn(Struct, tag="stood_in"):
    seat: int


class Sealed(Struct, tag="sealed"):
    seat: int
    sealed: str


class Shuffled(Struct, tag="shuffled"):
    """Everything about a deal is fixed, and it waits for the cuts that were sealed."""

    game: str
    secret: str
    sealed: list[str]  # by seat
    dealer: int | None  # None to draw one by lot
    attacker: int | None  # None for the lowest trump
    rated: bool = False


class CutOpened(Struct, tag="cut_opened"):
    """The last one is not an event of its own, since the deal holds them all."""

    seat: int
    value: str


class Cut(Struct):
    """What a deck follows from."""

    secret: str
    sealed: list[str]
    values: list[str]  # by seat, with "" for one that was not opened
    dealer_by_lot: bool


class Shuffle(Struct, tag="shuffle"):
    deck: str
    dealer: int
    attacker: int
    salt: str
    cut: Cut | None = None  # None for a deck that was shuffled before there were cuts


class Layout(Struct, tag="layout"):
    position: Position


class Dealt(Struct, tag="dealt"):
    game: str
    preset: str
    options: Options  # all of them, so that the game does not depend on what the preset means later
    cards: Shuffle | Layout
    version: int  # of the way in which the game is judged
    rated: bool = False


class Moved(Struct, tag="moved", gc=False):
    seat: int
    move: str
    by: MovedBy


class PassedAhead(Struct, tag="passed_ahead"):
    seat: int


class SaidDone(Struct, tag="said_done"):
    seat: int
    on: bool


class Advised(Struct, array_like=True):
    move: str
    chance: float
    error: float
    forced: Literal["win", "draw", "loss"] | None
    close: bool


class Hinted(Struct, tag="hinted", omit_defaults=True):
    move: str
    advice: list[Advised] = []


class Emoted(Struct, tag="emoted"):
    seat: int
    emote: str


class Gathered(Struct, tag="gathered"):
    seat: int


class Reopened(Struct, tag="reopened"):
    pass


Event = (
    Opened
    | Configured
    | Sat
    | BotSat
    | Swapped
    | Left
    | SeatGiven
    | Resigned
    | Claimed
    | Paused
    | Readied
    | CalledOff
    | HostPassed
    | Arrived
    | Departed
    | Interrupted
    | StoodIn
    | Sealed
    | Shuffled
    | CutOpened
    | Dealt
    | Moved
    | PassedAhead
    | SaidDone
    | Hinted
    | Emoted
    | Gathered
    | Reopened
)
# The others learn nothing of these, not even by a new `seq`, which would tell a pass by hand from an automatic one.
PRIVATE = frozenset({PassedAhead, Sealed, CutOpened})


class Entry(Struct, omit_defaults=True):
    """One row of the log."""

    at: float
    events: list[Event]
    command: str | None = None  # "PLAYER:ID" of the command that caused it
