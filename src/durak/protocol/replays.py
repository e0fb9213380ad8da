"""The bodies of the routes for finished games: lists, replays, revealed deals and reviews."""

from collections.abc import Sequence

from msgspec import Struct

from durak.protocol.commands import Options
from durak.protocol.errors import Problem
from durak.protocol.http import Position
from durak.protocol.position import Catch, GamePosition, GameResult, LastBout, Pair
from durak.review.verdicts import Mistakes, Review, SecondTry


class GameSeat(Struct):
    name: str
    """Empty for a deleted profile, and in a record without names."""
    player: str | None
    bot: str | None
    team: int | None
    face: str | None = None


class GameSummary(Struct):
    id: str
    """The replay's link is /g/ID."""
    finished_at: float
    """In seconds since 1970."""
    preset: str
    private: bool
    seats: list[GameSeat]
    seat: int
    """That of the player whose list this is."""
    losers: list[int]
    places: list[int]
    left: list[int] = []
    """The seats of leavers."""
    counted: bool = True
    """Whether it is among the profile's `games`. A lesson, a set position and a game left to bots are not."""


class GameList(Struct):
    games: list[GameSummary]
    """The latest first."""
    more: bool
    """Ask again with `before` set to the last game's id."""


class Trumps(Struct):
    """How many of some cards were trumps."""

    cards: int
    trumps: int
    expected: float
    """How many chance gives on average."""
    spread: float
    """The standard deviation of that. Two players in three are within it, and 19 in 20 within twice it."""


class Luck(Struct):
    """A player's cards over all their shuffled games. The card that is turned up for trumps is left out."""

    games: int
    first_hand: Trumps
    drawn: Trumps


class RevealedDeal(Struct):
    deck: list[str]
    """In dealt order."""
    dealer: int
    hand_size: int
    salt: str
    commitment: str | None
    """Null for a record that has none."""
    secret: str | None = None
    """The server's share of the shuffle. Null for a game that was dealt without a cut."""
    cuts: list[str] = []
    """With a `secret`, the value that each seat opened, or "" for none."""
    dealer_by_lot: bool = False


class Frame(Struct, omit_defaults=True):
    """Every hand, and the fields of `GamePosition` that a move can change."""

    hands: list[list[str]]
    bout: int
    table: list[Pair]
    trump_card: str | None
    talon_size: int
    discard_size: int
    attacker: int
    defender: int
    taking: bool
    limit: int
    throwers: list[int]
    passed: list[int]
    out: list[int]
    turn: int | None
    last_bout: LastBout | None
    result: GameResult | None
    caught: Sequence[int] = ()
    mistaken: Sequence[int] = ()
    last_look: bool = False
    last_catch: Catch | None = None


class Replay(Struct):
    preset: str
    options: Options
    """House rules on top of the preset."""
    seats: list[GameSeat]
    finished_at: float | None
    """Null for a record that was sent in."""
    opening: GamePosition
    """What a spectator saw before the first move."""
    frames: list[Frame]
    """The position before the first move, and after each. The last has the `result`, even if the game ended early."""
    position: Position
    """The start with every move. To play on from a move, cut the later ones and send it to `POST /api/rooms`."""
    deal: RevealedDeal | None
    record: str
    url: str | None = None
    """The link to share. Null for a record that was sent in."""
    local_only: bool = False
    """The server listens on its own machine alone, so the link works nowhere else."""
    left: list[int] = []
    """The seats of leavers."""
    bot_moves: list[int] = []
    """The numbers, from 1, of the moves that a bot made in a person's place."""
    clock_moves: list[int] = []
    """The numbers of the moves that the clock made."""


class RecordProblem(Problem):
    """The body of a `bad_record` error."""

    cause: str
    """The code of a `RecordError`."""
    line: int | None
    move: int | None
    part: str
    """The key or the move at fault, or nothing."""


class ReviewProgress(Struct):
    """One line of the answer to `POST /api/reviews`. The last has a `review` or a `problem`."""

    ahead: int = 0
    """How many reviews come before this one."""
    done: int = 0
    total: int = 0
    """Decisions. It is 0 until the work begins."""
    review: Review | None = None
    problem: Problem | None = None


class Retry(Struct):
    game: GamePosition
    """As the mover saw it before the move, or else after the move that was tried."""
    played: str
    """The move in the record."""
    result: SecondTry | None
    """Null unless a move was tried."""


class MyMistakes(Struct):
    mistakes: Mistakes
    unreviewed: list[str]
    """The ids of those of your latest games that `POST /api/games/{id}/review` has yet to add."""
    outdated: list[str]
    """The ids of the summed games that were judged by an older method. The same route judges one anew."""
