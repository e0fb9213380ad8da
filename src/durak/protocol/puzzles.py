"""The bodies of the routes for puzzles."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from durak.protocol.commands import Options
from durak.protocol.http import Position
from durak.protocol.position import GamePosition
from durak.protocol.replays import Frame

Verdict = Literal["winning", "solved", "draws", "loses"]


class Puzzle(Struct):
    id: int
    preset: str
    options: Options
    position: Position
    """It has no talon, and the solver's `seat` is to move."""
    level: int
    """From 1 to 5."""
    length: int
    """How many moves the win takes against the best defence, passes aside."""


class PuzzleMoves(Struct):
    moves: Annotated[list[str], Meta(max_length=100)] = []
    """All of the solver's moves so far. The defence's moves, and passes that are forced, are made for you."""
    hint: bool = False
    """Ask for the winning move. The puzzle then counts as missed."""


class PuzzleProgress(Struct):
    level: int
    solved: int
    streak: int
    """The days in a row, up to today or yesterday, on which the daily puzzle was solved. A day is UTC's."""
    daily: int
    """The id of today's puzzle."""
    daily_solved: bool
    next: int
    """The id of a puzzle at the player's level."""


class PuzzleAnswer(Struct):
    verdict: Verdict
    """After `draws` or `loses`, the moves go on with the refutation."""
    moves: list[str]
    """Of both seats, from the start of the puzzle's `position`."""
    frames: list[Frame]
    """The position before the first of those moves, and after each."""
    shown_from: int
    """The index of the frame that follows the solver's last move."""
    game: GamePosition
    """The last position, as the solver's seat would see it at a table."""
    progress: PuzzleProgress | None
    """Null without a token, and while the puzzle goes on."""
