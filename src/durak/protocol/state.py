"""What the server sends on the socket. Cards and moves are text, and seats count clockwise from 0."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from durak.protocol.commands import EmoteName, Options, Settings
from durak.protocol.errors import Error

RoomStatus = Literal["waiting", "playing", "finished"]
Purpose = Literal["practice", "lesson", "position", "friends", "paired", "tournament"]
Mover = Literal["player", "bot", "clock"]
Pair = tuple[str, str | None]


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


class Emoted(Struct):
    seq: int
    """The `seq` at which it was sent, which tells a new emote from an old one."""
    seat: int
    emote: EmoteName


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
    """What the room was opened for."""


class PlayedMove(Struct, gc=False):
    number: int
    """From 1, within the game."""
    seat: int
    move: str
    by: Mover


class LastBout(Struct, gc=False):
    table: list[Pair]
    attacker: int
    defender: int
    taken: bool
    """Whether the defender picked the cards up. If not, they were discarded."""


class Clock(Struct, gc=False):
    """The time that `turn` had left when this state was sent."""

    remaining_ms: int
    total_ms: int
    running: bool


class Reward(Struct):
    """What the game earned you."""

    xp: int
    ranked: bool
    """Whether the XP counts towards the ranking."""
    withheld: Literal["hint", "position", "absent"] | None
    """Why there is no XP: a hint was used, the game began from a set position, or a bot finished it."""


class GameResult(Struct):
    losers: list[int]
    """Empty for a draw."""
    out: list[int]
    places: list[int]
    """By seat, from 1, equal for a tie."""
    chips: list[int] | None
    """Won or lost by each seat, or null without a stake."""
    reward: Reward | None
    """Null for a spectator."""
    next_dealer: int
    can_gather: bool
    """Under Durok, the cards lie there until somebody sends `gather`."""
    gathered_by: int | None


class Memory(Struct):
    """What a spectator who forgets nothing would know. It grows with the game."""

    history: list[tuple[int, str]]
    discards: list[str]
    known: list[list[str]]
    """By seat, the cards that everyone saw enter that hand and not leave."""
    bookkeeping: list[int]
    """For `durak.client` alone."""


class GameState(Struct, omit_defaults=True):
    id: str
    seat: int | None
    bout: int
    hand: Sequence[str]
    hand_sizes: list[int]
    table: list[Pair]
    """Each attack card with its cover."""
    trump: str
    trump_card: str | None
    """The card that named trumps. It lies under the talon while `talon_size` is above 0."""
    talon_size: int
    discard_size: int
    dealer: int | None
    attacker: int
    defender: int
    taking: bool
    limit: int
    """The most attack cards that this bout may hold."""
    throwers: Sequence[int]
    passed: Sequence[int]
    out: Sequence[int]
    turn: int | None
    legal_moves: list[str]
    refusals: dict[str, str]
    """The reason code for each card in your hand that can't be played now."""
    last_moves: list[PlayedMove]
    """The latest few, oldest first."""
    last_bout: LastBout | None
    clock: Clock | None
    paused: bool
    """Play has stopped until somebody returns."""
    warming_up: bool
    """The bot whose turn it is has to wait until it is compiled."""
    practice: bool
    """One person was dealt in, so hints are allowed."""
    hint: str | None
    """The move suggested to you for this position."""
    hinted: bool
    """A hint has been used in this game."""
    done: bool
    """You have said that you are done for this bout."""
    commitment: str | None
    """SHA-256 of the deck and a secret salt, in hex. Null for a game from a set position."""
    result: GameResult | None
    memory: Memory | None = None
    """Only for a socket that asked for it in its join."""


class State(Struct, tag="state"):
    seq: int
    """It never falls. A state that repeats a `seq` is still the newer one."""
    room: RoomState
    game: GameState | None
    ack: str | None = None
    """The `id` of the command that this answers."""


class Pong(Struct, tag="pong"):
    pass


ServerMessage = State | Error | Pong
