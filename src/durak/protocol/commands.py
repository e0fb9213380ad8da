"""What a client sends on the socket."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

MAX_SEATS = 10
DEFAULT_LEVEL = "casual"

Options = dict[str, bool | int | str]
SeatCount = Annotated[int, Meta(ge=2, le=MAX_SEATS)]
TurnSeconds = Annotated[int, Meta(ge=1, le=3600)]
Sealed = Annotated[str, Meta(pattern=r"^[0-9a-f]{64}$", max_length=64)]
EmoteName = Literal[
    "hello", "good_luck", "well_played", "thanks", "oops", "good_game", "smile", "laugh", "think", "wow", "cry", "clap"
]


class Settings(Struct, frozen=True):
    """What the host chooses for a room."""

    preset: str
    seats: SeatCount
    private: bool
    options: Options = {}
    """House rules on top of the preset."""
    turn_seconds: TurnSeconds | None = 60
    """Null for no clock."""
    stake: bool = False
    """Whether the room plays for chips."""


class Join(Struct, tag="join"):
    """The first message. It returns a player to their seat, or gives them a free one, or lets them watch."""

    token: str
    watch: bool = False
    auto_pass: bool = False
    """Have the server pass for this player whenever they have nothing to add."""
    memory: bool = False
    """Add `game.memory` to every state, for bots."""
    sealed: Sealed | None = None
    """As in the command `cut`."""


class Ping(Struct, tag="ping"):
    """Answered with a pong, for clients that cannot see WebSocket pings."""


class Command(Struct):
    id: Annotated[str, Meta(min_length=1, max_length=128, pattern=r"^[^\x00]*$")]  # PostgreSQL can't store a NUL


class Play(Command, tag="move"):
    game: str
    bout: int
    move: str
    seq: int | None = None
    """The last `seq` that the sender saw. A pass is refused if a cover, a take or a catch came after it."""
    honest: bool = False
    """At a table with cheating, refuse the move if it is false, as any other table would."""


class Cut(Command, tag="cut"):
    """Take part in the next shuffle. It replaces this player's earlier cut, unless a shuffle has taken that up."""

    sealed: Sealed
    """SHA-256, in hex, of a new and securely random value of 32 lower-case hex digits."""


class OpenCut(Command, tag="open_cut"):
    """Reveal the value that was sealed, once `room.shuffle` has been saved. Never open one for two shuffles."""

    value: Annotated[str, Meta(pattern=r"^[0-9a-f]{32}$", max_length=32)]


class Start(Command, tag="start"):
    """Deal, once every seat is filled. `Waits.deal_ms` says when others than the host may."""


class Rematch(Command, tag="rematch"):
    """Deal again to the same players. A bot fills each vacated seat.

    At a public table or one with no host, it counts as `ready` from a player who may not deal.
    """

    bots: bool = False
    """Also give a bot the seat of everyone who is away. They can `sit` again after that game."""


class Ready(Command, tag="ready"):
    """Ask for the next game, or take that back. After a game, the cards are dealt once every person has asked."""

    on: bool = True


class Reopen(Command, tag="reopen"):
    """Host: go back to waiting after a game."""


class Configure(Command, tag="configure"):
    """Host: replace the settings of a waiting room."""

    settings: Settings


class SetBot(Command, tag="set_bot"):
    """Host: put a bot in a seat that no person holds, or empty it with null."""

    seat: int
    bot: str | None


class Remove(Command, tag="remove"):
    """Host: remove a person from a waiting room. It is for good, unless they were away."""

    seat: int


class HandOver(Command, tag="hand_over"):
    """Host: make the person in that seat the host."""

    seat: int


class GiveSeat(Command, tag="give_seat"):
    """Host of a private table: give a spectator the seat of somebody who has been away for the away limit."""

    seat: int
    player: str


class Swap(Command, tag="swap"):
    """Host: exchange two seats of a waiting room, whoever holds them."""

    seat: int
    other: int


class Sit(Command, tag="sit"):
    """Move to an empty seat of a waiting room, or change places with a bot. Null asks for any empty seat.

    Between games, null takes back the seat that one gave up, with its chips.
    """

    seat: int | None = None


class Leave(Command, tag="leave"):
    """Give up the seat. The socket stays open, and watches."""


class Resign(Command, tag="resign"):
    """In a duel, end the game as a loss, and keep the seat."""


class Claim(Command, tag="claim"):
    """In a duel, end the game as a win, once a bot stands in for the other person."""


class StandIn(Command, tag="stand_in"):
    """With no clock, hand a seat to a bot once the game has waited on it for the away limit."""

    seat: int


class Pause(Command, tag="pause"):
    """At a private table with a host, stop the game, or let it go on."""

    on: bool = True


class Resume(Command, tag="resume"):
    """Take the seat back from a stand-in. Moving or joining again does so too."""


class AutoPass(Command, tag="auto_pass"):
    """Change the choice that was made in the join."""

    on: bool


class Done(Command, tag="done"):
    """Have the server pass for this player until the bout ends, or call that off."""

    game: str
    bout: int
    on: bool = True


class Hint(Command, tag="hint"):
    """Ask for the best moves at a practice table. They arrive as `game.hint` and `game.advice`, and cost the XP."""


class Emote(Command, tag="emote"):
    emote: EmoteName


class Gather(Command, tag="gather"):
    """Touch the cards after a game of Durok. The first player to do so deals next."""


ClientMessage = (
    Join
    | Ping
    | Play
    | Cut
    | OpenCut
    | Start
    | Rematch
    | Reopen
    | Configure
    | SetBot
    | Remove
    | Swap
    | Sit
    | Leave
    | Ready
    | HandOver
    | GiveSeat
    | Resign
    | Claim
    | StandIn
    | Pause
    | Resume
    | AutoPass
    | Done
    | Hint
    | Emote
    | Gather
)
