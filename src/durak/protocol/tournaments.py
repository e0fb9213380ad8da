"""Tournaments: the bodies of their routes, and the messages on their socket."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from durak.protocol.commands import Options, Ping, SeatCount, Settings, TurnSeconds
from durak.protocol.errors import Error
from durak.protocol.state import Pong

FEWEST_ENTRANTS, MOST_ENTRANTS = 3, 256
MOST_ROUNDS = 20
LONGEST_TOURNAMENT_NAME = 60

TournamentStatus = Literal["waiting", "playing", "finished"]


class NewTournament(Struct):
    name: str
    preset: str
    seats: SeatCount
    """The size of a table. Some may be smaller."""
    rounds: Annotated[int, Meta(ge=1, le=MOST_ROUNDS)]
    options: Options = {}
    turn_seconds: TurnSeconds = 60
    break_seconds: Annotated[int, Meta(ge=1, le=3600)] = 30
    """Between rounds, unless the organiser cuts it short."""
    private: bool = True
    """False lists it on the home screen, and on its entrants' profiles for anyone to see."""


class EntrantChoice(Struct):
    player: str


class TournamentEnding(Struct):
    now: bool = False
    """Do not wait for a round that is being played. That round then counts for nobody."""


class TournamentStanding(Struct):
    entrant: int
    """A number that is this entrant's for the whole tournament."""
    player: str | None
    """Null once the profile is deleted."""
    name: str
    """Empty once the profile is deleted."""
    place: int
    """From 1, and equal for a tie that `tiebreak` does not break."""
    points: float
    tiebreak: float
    """The mean points of the people played against."""
    rounds: list[float | None]
    """The points of each round so far. Null if they missed it, or their game is still going on."""
    withdrawn: bool
    durak: bool
    """At the end, the last of those who played every round."""


class TournamentGame(Struct):
    """A table of one round, as anyone may see it."""

    table: int
    """From 1, with the leaders first."""
    entrants: list[int | None]
    """By seat, with null for a bot."""
    teams: bool
    points: list[float] | None
    """By seat, or null while the game goes on."""
    left: list[int]
    no_shows: list[int]
    """These two hold seats."""
    game: str | None
    """The id of its replay. Null until the end, and for a table that nobody came to."""


class TournamentTable(Struct):
    table: int
    room: str
    players: list[str]
    """The ids of the people seated there."""


class Tournament(Struct, tag="tournament"):
    code: str
    name: str
    organiser: str | None
    """Their id, or null once the profile is deleted."""
    organiser_name: str
    settings: Settings
    status: TournamentStatus
    """It stays "playing" in a break."""
    round: int
    """The latest to have begun, or 0."""
    rounds: int
    break_ms: int | None
    """In a break, how much of it was left when this was sent."""
    can_add_round: bool
    standings: list[TournamentStanding]
    games: list[TournamentGame]
    """Of the latest round."""
    tables: list[TournamentTable]
    """The rooms of those games. Empty unless you are an entrant or the organiser."""


class TournamentRound(Struct):
    games: list[TournamentGame]


class TournamentSummary(Struct):
    code: str
    name: str
    settings: Settings
    status: TournamentStatus
    round: int
    rounds: int
    entrants: int
    created_at: float
    entered: bool
    """This and the rest are about the player whom the list is for."""
    organises: bool
    place: int | None
    """Null until the end."""
    durak: bool


class TournamentList(Struct):
    tournaments: list[TournamentSummary]
    more: bool = False


class FoundCode(Struct):
    code: str
    kind: Literal["room", "tournament"]


class Follow(Struct, tag="join"):
    """The first message on a tournament's socket. A `tournament` then comes after every change."""

    token: str = ""
    """Leave it out to watch as nobody."""
    calls: bool = False
    """Send only a `call`, whenever this player's changes."""


class TableCall(Struct, tag="call"):
    entered: bool
    """False once there will be no more tables for you."""
    round: int
    room: str | None
    """Your table, until its game is over."""


TournamentClientMessage = Follow | Ping
TournamentServerMessage = Tournament | TableCall | Error | Pong
