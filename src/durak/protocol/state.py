"""What the server sends on the socket. Cards and moves are text, and seats count clockwise from 0."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from durak.protocol.advice import AdvisedMove
from durak.protocol.commands import EmoteName, Options, Settings
from durak.protocol.errors import Error
from durak.protocol.position import GamePosition

RoomStatus = Literal["waiting", "playing", "finished"]
Purpose = Literal["practice", "lesson", "position", "friends", "paired", "tournament"]


class SeatState(Struct):
    name: str
    """Bots are "Elektronik", then "Elektronik 2" and so on. A deleted profile has an empty name."""
    player: str | None
    """The person's id, or null for a bot."""
    bot: str | None
    """The bot's level, or null for a person."""
    team: int | None
    """0 or 1, or null when each player is a side of their own."""
    away: bool
    stand_in: bool
    """A bot is playing for this person."""
    left: bool
    """This person has left for good. A rematch gives the seat to a bot."""
    duraks: int
    """How often they have lost in this room."""
    chips: int
    epaulettes: int = 0
    """How many they have been given in this room."""
    ready: bool = False
    """This person has asked for the next game."""
    face: str | None = None
    """The picture that this person chose."""


class FormerPlayer(Struct):
    """A line of the tally for somebody who has no seat now. With these, the chips add up to zero."""

    name: str
    player: str | None
    """Null for the line that sums up bots."""
    duraks: int
    chips: int


class Spectator(Struct):
    player: str
    name: str


class Notice(Struct):
    """A change that everyone at the table should be told of."""

    seq: int
    """The `seq` at which it happened, which tells a new notice from an old one."""
    kind: Literal["settings", "seat_given"]
    seat: int | None
    """The seat that was given to a spectator."""


class Emoted(Struct):
    seq: int
    """The `seq` at which it was sent, which tells a new emote from an old one."""
    seat: int
    emote: EmoteName


class Shuffle(Struct):
    """What the server and the players have bound themselves to, before any of them reveals a share of the shuffle."""

    game: str
    """The id of the game that it deals. Until the state's `game` has that id, the server waits for `open_cut`."""
    hash: str
    """SHA-256 of the server's secret, in hex."""
    sealed: list[str]
    """By seat, the hash that it sent, or "" for none."""
    dealer: int | None
    """Null if the dealer is drawn by lot."""


class RoomState(Struct):
    code: str
    status: RoomStatus
    host: int | None
    """The host's seat."""
    seat: int | None
    """Your seat, or null if you are watching."""
    seats: list[SeatState | None]
    """Null for an empty seat."""
    settings: Settings
    rules: Options
    """Every option, with the preset and the house rules applied."""
    games: int
    """How many games have been finished here."""
    watchers: int
    """Those who are connected to the same server process as you."""
    emote: Emoted | None
    """The latest one."""
    purpose: Purpose = "friends"
    """What the room was opened for. A paired room and a tournament's have no host."""
    tournament: str | None = None
    """The code of the tournament that it belongs to."""
    called_off: bool = False
    """A room with no host has closed without a deal, since somebody did not come."""
    rated: bool = False
    """Whether the settings and the seats allow a rated game. `game.rated` has the last word."""
    absent_host: int | None = None
    """The seat of a host who is away, and gets the role back on return."""
    former: list[FormerPlayer] = []
    spectators: list[Spectator] = []
    """For the host of a private table: those to whom a seat can be given."""
    can_sit: bool = False
    """You are watching, and `sit` would give you a seat."""
    removed: bool = False
    """The host has removed you from this table."""
    notice: Notice | None = None
    """The latest one."""
    bot_failed: bool = False
    """A bot at this table can't run on this server, so `greedy` makes its moves."""
    shuffle: Shuffle | None = None
    """From when a deal is due until that game is over. The `seats` and `rules` beside it are those of that game."""


class Clock(Struct, gc=False):
    """The time that `turn` had left when this state was sent."""

    remaining_ms: int
    total_ms: int
    running: bool


class Standing(Struct):
    """How a game among people would count for you."""

    decisions: int
    """Your turns so far with more than one legal move."""
    missed: int
    """Those of them that a bot or the clock made."""
    timeouts: int
    """Since your last move of your own."""
    walkover: bool
    """If every opponent left now, you would gain no XP or rating."""
    idle: bool = False
    """So many were missed that you would be a leaver, if the game ended now."""


class Memory(Struct):
    """What a spectator who forgets nothing would know. It grows with the game."""

    history: list[tuple[int, str]]
    discards: list[str]
    known: list[list[str]]
    """By seat, the cards that everyone saw enter that hand and not leave."""
    bookkeeping: list[int]
    """For `durak.client` alone."""


class GameState(GamePosition, kw_only=True):
    """A position, and what a live table adds to it."""

    clock: Clock | None
    paused: bool
    """Play has stopped, until somebody returns or ends the pause."""
    warming_up: bool
    """The bot whose turn it is has to wait until it is compiled."""
    practice: bool
    """One person was dealt in, so hints are allowed."""
    hinted: bool
    """A hint has been used in this game."""
    done: bool
    """You have said that you are done for this bout."""
    commitment: str | None
    """SHA-256 of the deck and a secret salt, in hex. Null for a game from a set position."""
    rated: bool | None = None
    """Whether this game can move ratings. A table's state always has it."""
    duel: bool = False
    """Two seats, both held by people. Leaving or resigning ends it at once, as a loss."""
    can_claim: bool = False
    paused_by: int | None = None
    """The seat that sent `pause`."""
    pauses_used: bool = False
    """You have paused this game as often as one player may."""
    absent: Sequence[int] = ()
    """The seats of people who have not been connected since the deal."""
    seat_given: bool = False
    """A seat has gone to a spectator, so this game earns no XP."""
    standing: Standing | None = None
    can_pass_ahead: bool = False
    """It is not your turn to throw in yet, but the move `pass` would be kept until it is."""
    passed_ahead: bool = False
    """Such a pass is waiting for your turn. Nobody else can tell."""
    advice: Sequence[AdvisedMove] = ()
    """With a `hint`, the few best moves. The hint is the first. A busy server may give the hint alone."""
    memory: Memory | None = None
    """Only for a socket that asked for it in its join."""


class Waits(Struct, omit_defaults=True):
    """Milliseconds from when this state was sent, and 0 once the time has come. No state marks that moment."""

    deal_ms: int | None = None
    """Until anyone seated at this public table may deal."""
    stand_in_ms: int | None = None
    """Until the others may send `stand_in` for the seat whose turn it is."""
    away_ms: list[int | None] = []
    """By seat: until a person who is away has been so for the away limit."""
    arrive_ms: int | None = None
    """Until a room with no host stops waiting for its players."""


class State(Struct, tag="state"):
    seq: int
    """It never falls. A state that repeats a `seq` is still the newer one."""
    room: RoomState
    game: GameState | None
    ack: str | None = None
    """The `id` of the command that this answers."""
    waits: Waits | None = None


class Pong(Struct, tag="pong"):
    pass


ServerMessage = State | Error | Pong
