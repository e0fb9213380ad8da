"""The bodies of the routes by which staff look after players. Times are seconds since 1970."""

from typing import Literal

from msgspec import Struct

from durak.protocol.errors import Sanction
from durak.protocol.http import Role
from durak.protocol.players import ReportReason
from durak.protocol.replays import GameSummary
from durak.protocol.site import Hours

LONGEST_REASON = 200


class Action(Struct):
    player: str
    action: Literal["mute", "unmute", "ban", "unban", "rename", "reset", "dismiss"]
    """`reset` is for owners alone. `dismiss` closes the reports about the player's name and conduct."""
    hours: Hours | None = None
    """How long a mute or a ban lasts. Null for no end."""
    reason: str | None = None
    """The player is told the reason for a mute or a ban."""
    name: str | None = None
    """For `rename`. Without it, one is made up."""


class ActionResult(Struct):
    name: str
    """The player's name, after the action."""
    url: str | None = None
    """For `reset`: the one-time link at which the player sets a new password."""


class RoleChange(Struct):
    role: Role


class TournamentAction(Struct):
    action: Literal["rename", "take_down", "dismiss"]
    """Each closes the reports about it. `dismiss` does nothing else."""
    name: str = ""
    """For `rename`."""
    reason: str | None = None


class ReportedLine(Struct):
    player: str
    name: str
    text: str


class FiledReport(Struct, kw_only=True):
    id: str
    reason: ReportReason
    reporter: str
    reporter_name: str
    player: str | None
    """For a tournament or a season, whoever wrote its title."""
    player_name: str
    tournament: str | None
    """The code of the tournament or the season."""
    name: str
    """The player's name or the tournament's, as it was when reported."""
    note: str
    room: str | None
    lines: list[ReportedLine]
    """The chat that the reporter saw at that table, or the tournament's description."""
    at: float
    closed: bool


class Reports(Struct):
    reports: list[FiledReport]
    """The open ones, the oldest first. Reports about staff are shown to owners alone."""


class ReportCount(Struct):
    open: int


class LoggedAction(Struct, kw_only=True):
    id: str
    at: float
    by: str | None
    """Null for the command line, and once that profile is deleted."""
    by_name: str | None
    """Null for the command line."""
    player: str | None
    player_name: str
    tournament: str | None
    action: str
    reason: str
    detail: str
    """Such as the old and the new name, the role, or which settings changed."""
    until: float | None


class Log(Struct):
    actions: list[LoggedAction]
    """The latest first."""
    more: bool


class FoundPlayer(Struct, kw_only=True):
    id: str
    name: str
    """Also while a ban hides it from others."""
    role: Role
    account: bool
    """Whether they have a way to sign in, which staff need."""
    created_at: float
    games: int
    played_at: float | None
    """When their latest game ended."""
    mute: Sanction | None
    ban: Sanction | None


class FoundPlayers(Struct):
    players: list[FoundPlayer]


class PlayerHistory(Struct):
    player: FoundPlayer
    games: list[GameSummary]
    """The latest finished ones, private ones too."""
    reports: list[FiledReport]
    actions: list[LoggedAction]


class Day(Struct):
    day: str
    """In UTC."""
    new_players: int
    """Profiles made that day, unless they have been deleted since."""
    returning_players: int
    """Profiles made on an earlier day that finished a game on this one."""
    games: int
    """Finished games, also those against bots."""


class Stats(Struct):
    days: list[Day]
    players: list[FoundPlayer]
    """Who played lately, the latest first."""
