"""What a client sends on the socket."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

MAX_SEATS = 10
DEFAULT_LEVEL = "casual"

Options = dict[str, bool | int | str]
SeatCount = Annotated[int, Meta(ge=2, le=MAX_SEATS)]
TurnSeconds = Annotated[int, Meta(ge=1, le=3600)]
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


class Ping(Struct, tag="ping"):
    """Answered with a pong, for clients that cannot see WebSocket pings."""


class Command(Struct):
    id: Annotated[str, Meta(min_length=1, max_length=128)]


class Play(Command, tag="move"):
    game: str
    bout: int
    move: str
    seq: int | None = None
    """The last `seq` that the sender saw. A pass is refused if a cover or take came after it."""


class Start(Command, tag="start"):
    """Host: deal, once every seat is filled."""


class Rematch(Command, tag="rematch"):
    """Host: deal again to the same players. A bot fills each vacated seat."""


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
    """Host: remove a person from a waiting room, for good."""

    seat: int


class Swap(Command, tag="swap"):
    """Host: exchange two seats of a waiting room, whoever holds them."""

    seat: int
    other: int


class Sit(Command, tag="sit"):
    """Move to an empty seat of a waiting room, or change places with a bot. Null asks for any empty seat."""

    seat: int | None = None


class Leave(Command, tag="leave"):
    """Give up the seat. The socket stays open, and watches."""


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
    """Ask for `master`'s move at a practice table. It arrives as `game.hint`, and the game earns no XP."""


class Emote(Command, tag="emote"):
    emote: EmoteName


class Gather(Command, tag="gather"):
    """Touch the cards after a game of Durok. The first player to do so deals next."""


ClientMessage = (
    Join
    | Ping
    | Play
    | Start
    | Rematch
    | Reopen
    | Configure
    | SetBot
    | Remove
    | Swap
    | Sit
    | Leave
    | Resume
    | AutoPass
    | Done
    | Hint
    | Emote
    | Gather
)
