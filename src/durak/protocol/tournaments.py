"""Tournaments: the bodies of their routes, and the messages on their socket."""

from typing import Annotated, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

from durak.protocol.commands import Options, Ping, SeatCount, Settings, TurnSeconds
from durak.protocol.errors import Error
from durak.protocol.http import Face
from durak.protocol.state import Pong

FEWEST_ENTRANTS, MOST_ENTRANTS = 3, 256
MOST_ROUNDS = 20
MOST_ORGANISERS = 10
LONGEST_TOURNAMENT_NAME, LONGEST_DESCRIPTION = 60, 1000
MOST_DAYS_AHEAD = 366
CHECK_IN_SECONDS = 15 * 60
TOO_FEW_WAIT_SECONDS = 10 * 60
MOST_EMPTY_EVENINGS = 3

TournamentStatus = Literal["waiting", "playing", "finished"]
RoundCount = Annotated[int, Meta(ge=1, le=MOST_ROUNDS)]
BreakSeconds = Annotated[int, Meta(ge=1, le=3600)]
ShortText = Annotated[str, Meta(max_length=64, pattern="^[ -~]*$")]


class NewTournament(Struct):
    name: str
    preset: str
    seats: SeatCount
    """The size of a table. Some may be smaller."""
    rounds: RoundCount
    options: Options = {}
    turn_seconds: TurnSeconds = 60
    break_seconds: BreakSeconds = 30
    """Between rounds, unless the organiser cuts it short."""
    private: bool = True
    """False lists it on the home screen, and on its entrants' profiles for anyone to see."""
    description: str = ""
    """Plain text of up to 1,000 characters, which may have several lines."""
    starts_at: str | None = None
    """ISO 8601 with an offset, within a year. With a time it starts by itself, and seats only those who are present."""
    weekly_zone: ShortText | None = None
    """A time zone such as Europe/Berlin. The evening repeats each week, at the same time by the clocks there."""
    season: str | None = None
    """The code of one of your seasons."""
    rated: bool = False
    """Only staff may choose this. A table with a bot stays unrated."""
    allow_bots: bool = False
    """Whether bot accounts may enter."""
    request_id: ShortText | None = None
    """Any text of your own. Sent again, it answers with the tournament that it made the first time."""


class TournamentChanges(Struct):
    """The fields of `NewTournament`. What is left out stays as it is."""

    name: str | UnsetType = UNSET
    preset: str | UnsetType = UNSET
    seats: SeatCount | UnsetType = UNSET
    rounds: RoundCount | UnsetType = UNSET
    options: Options | UnsetType = UNSET
    turn_seconds: TurnSeconds | UnsetType = UNSET
    break_seconds: BreakSeconds | UnsetType = UNSET
    private: bool | UnsetType = UNSET
    description: str | UnsetType = UNSET
    starts_at: str | UnsetType | None = UNSET
    weekly_zone: ShortText | UnsetType | None = UNSET
    season: str | UnsetType | None = UNSET
    rated: bool | UnsetType = UNSET
    allow_bots: bool | UnsetType = UNSET


class EntrantChoice(Struct):
    player: str


class OrganiserChoice(Struct):
    player: str
    on: bool = True
    """False takes the task away again."""


class RoundChoice(Struct):
    round: Annotated[int, Meta(ge=1)] | None = None
    """The number of the round that you mean. With it, the same request sent twice is done once."""


class TournamentEnding(Struct):
    now: bool = False
    """Do not wait for a round that is being played. That round then counts for nobody."""


class TournamentStanding(Struct):
    entrant: int
    """A number that is this entrant's for the whole tournament."""
    player: str | None
    """Null once the profile is deleted."""
    name: str
    """Empty once the profile is deleted or banned."""
    face: Face | None
    place: int | None
    """From 1, and equal for a tie that `tiebreak` does not break. Null if they have not played, or are `removed`."""
    points: float
    tiebreak: float
    """The mean points of the people played against, with each round that those missed counted as a draw."""
    rounds: list[float | None]
    """The points of each round so far. Null if they missed it, or their game is still going on."""
    withdrawn: bool
    removed: bool
    """By an organiser, or by a ban. Their opponents keep their points."""
    present: bool | None
    """For a tournament with a start time, from 15 minutes before it begins until it ends. Otherwise null."""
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


class Organiser(Struct):
    id: str
    name: str


class Tournament(Struct, tag="tournament"):
    code: str
    name: str
    """This and the description are empty if the site's staff have taken them down, or banned their writer."""
    description: str
    organiser: str | None
    """Their id, or null once the profile is deleted."""
    organiser_name: str
    co_organisers: list[Organiser]
    settings: Settings
    rated: bool
    allow_bots: bool
    break_seconds: int
    starts_at: str | None
    """ISO 8601, in UTC."""
    weekly_zone: str | None
    followed_by: str | None
    """The code of next week's evening, which is announced when this one begins or is called off."""
    season: str | None
    """Its code. A listed tournament shows a season that is not listed only to its entrants and organisers."""
    season_name: str
    status: TournamentStatus
    """It stays "playing" in a break."""
    round: int
    """The latest to have begun, or 0."""
    rounds: int
    break_ms: int | None
    """In a break, how much of it was left when this was sent."""
    next_round_ms: int | None
    """The time until the next round is due. Below 0, it has been waiting that long for enough players."""
    can_add_round: bool
    can_run: bool
    """Whether you are an organiser, or staff."""
    removed: bool
    """Whether you have been removed."""
    standings: list[TournamentStanding]
    games: list[TournamentGame]
    """Of the latest round."""
    tables: list[TournamentTable]
    """The rooms of those games. Empty unless you are an entrant or can run it."""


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
    placed: int
    """How many of them have a place. It is 0 until the end."""
    created_at: float
    starts_at: str | None
    entered: bool
    """This and the rest are about the player whom the list is for."""
    organises: bool
    """Alone or with others."""
    is_organiser: bool
    """And not just a co-organiser, who can't add it to a season."""
    place: int | None
    """Null until the end."""
    durak: bool


class TournamentList(Struct):
    tournaments: list[TournamentSummary]
    more: bool = False


class FoundCode(Struct):
    code: str
    kind: Literal["room", "tournament", "season"]


class Follow(Struct, tag="join"):
    """The first message on a tournament's socket. A `tournament` then comes after every change."""

    token: str = ""
    """Leave it out to watch as nobody."""
    calls: bool = False
    """Send only a `call`, whenever this player's changes."""
    room: ShortText | None = None
    """Send only a `table_news` about this table, after every change."""


class TableCall(Struct, tag="call"):
    entered: bool
    """False once there will be no more tables for you."""
    round: int
    room: str | None
    """Your table, until its game is over."""


class TableNews(Struct, tag="table_news"):
    """What a game means for the tournament, for somebody who is at its table."""

    counts: bool
    """False if the organiser has ended the tournament without this game's round."""
    removed: bool
    worth: float | None
    """Your points for this game, once it is over."""
    points: float | None
    """Your sum. Null for a spectator."""
    place: int | None
    placed: int
    """How many have a place, or are in their first game."""
    status: TournamentStatus
    round: int
    rounds: int
    playing: int
    """The tables of the latest round whose games go on."""
    next_round_ms: int | None


TournamentClientMessage = Follow | Ping
TournamentServerMessage = Tournament | TableCall | TableNews | Error | Pong
