"""What a review says. A chance is that of not being the durak, from 0 to 1, with a draw counted as a half."""

from typing import Literal

from msgspec import Struct

Mark = Literal["inaccuracy", "mistake", "blunder"]
Forced = Literal["win", "draw", "loss"]
ReasonCode = Literal["trump-given", "opened-rank", "trump-spent", "high-cover", "known-cover", "kept-card"]

# The least chance that a move has to lose for each mark.
MARKS: dict[Mark, float] = {"blunder": 0.20, "mistake": 0.10, "inaccuracy": 0.05}


class Reason(Struct):
    code: ReasonCode
    card: str
    """The card that it is about."""


class Decision(Struct):
    """One choice of one player, judged from what that player could see."""

    number: int
    """The move's number, from 1."""
    bout: int
    seat: int
    move: str
    chance: float
    """With the best move."""
    chance_after: float
    """With the move that was played."""
    mark: Mark | None = None
    better: str | None = None
    """For a marked move. It is "wait" where no move out of turn was best."""
    reason: Reason | None = None
    forced: Forced | None = None
    """How the game ends under best play, in an endgame that was solved."""
    forced_after: Forced | None = None
    """The same after the move that was played."""


class Moment(Struct):
    """One of the two or three turns that decided the game."""

    number: int
    """That of a decision."""
    seat: int
    kind: Literal["error", "swing"]
    """A marked move, or a change in this player's chance since their decision before."""
    before: float
    after: float


class Review(Struct):
    decisions: list[Decision]
    moments: list[Moment]
    outcomes: list[float] | None
    """By seat: 0 for a loser, a half for a share in a draw, and else 1. Null for an unfinished game."""
