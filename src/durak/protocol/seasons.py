"""Seasons: the bodies of their routes."""

from typing import Annotated

from msgspec import UNSET, Meta, Struct, UnsetType

from durak.protocol.http import Face
from durak.protocol.tournaments import ShortText, TournamentSummary

MOST_EVENINGS = 200
PODIUM = 3

BestCount = Annotated[int, Meta(ge=1, le=MOST_EVENINGS)]


class NewSeason(Struct):
    name: str
    best: BestCount | None = None
    """How many of a player's evenings count. Null counts them all."""
    request_id: ShortText | None = None
    """Any text of your own. Sent again, it answers with the season that it made the first time."""


class SeasonChanges(Struct):
    """What is left out stays as it is."""

    name: str | UnsetType = UNSET
    best: BestCount | UnsetType | None = UNSET


class PodiumPlace(Struct):
    player: str | None
    """Null, with an empty name, once the profile is deleted."""
    name: str
    place: int
    points: float


class SeasonStanding(PodiumPlace):
    """Those with equal points share a place. Bot accounts are left out."""

    face: Face | None
    evenings: dict[str, float]
    """Their points in each finished tournament that they played in, by its code. With `best`, not all may count."""


class SeasonEvening(TournamentSummary):
    podium: list[PodiumPlace]
    """Empty until it has finished."""


class RaceLine(Struct):
    player: str
    points: list[float]
    """Their points in the season after each finished tournament."""


class Season(Struct):
    code: str
    name: str
    """Empty if the site's staff have taken it down, or banned its maker."""
    maker: str | None
    maker_name: str
    best: int | None
    ended: bool
    listed: bool
    """A season is listed for anyone to see if it has tournaments, and none of them is private."""
    can_run: bool
    """Whether you are its maker, or staff."""
    tournaments: list[SeasonEvening]
    """The earliest first, without those that were called off."""
    standings: list[SeasonStanding]
    race: list[RaceLine]
    """Of the leaders, and of you."""


class SeasonSummary(Struct):
    code: str
    name: str
    ended_at: float | None
    played: int
    """Its finished tournaments."""
    own: bool
    """Whether the player whom the list is for has made it."""
    place: int | None = None
    """Only among a player's podiums."""


class SeasonList(Struct):
    seasons: list[SeasonSummary]
    more: bool = False
