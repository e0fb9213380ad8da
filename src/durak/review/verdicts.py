"""What a review says.

A chance is that of not being the durak, from 0 to 1, with good play on all sides and a draw counted as a half.
"""

from typing import Literal

from msgspec import Struct

Mark = Literal["inaccuracy", "mistake", "blunder"]
Forced = Literal["win", "draw", "loss"]
ErrorKind = Literal[
    "took",
    "covered",
    "wrong-cover",
    "spent-trump",
    "saved-trump",
    "wrong-lead",
    "endgame-order",
    "missed-throw-in",
    "needless-throw-in",
    "wrong-throw-in",
    "early-pass",
    "missed-transfer",
    "needless-transfer",
    "wrong-transfer",
    "missed-swap",
    "needless-swap",
]
"""What was played, set against what was better. `took` should have been a cover, and `covered` a take. `early-pass` is
a pass out of turn where waiting was better. `endgame-order` is an attack with the wrong cards once the talon is empty.
"""
CauseCode = Literal[
    "trump-given",
    "opened-rank",
    "trump-spent",
    "high-cover",
    "known-cover",
    "kept-card",
    "cannot-finish",
    "trump-kept",
    "matching-cover",
    "unbeatable",
    "pair",
    "lower-card",
]
"""A fact that the player could see, and that speaks for the better move. `sentences.CAUSES` says each in words."""
Owner = Literal["own", "others", "cards"]

# Raise it when a change makes the figures of new reviews no longer comparable with stored ones.
METHOD = 2

# The least chance that a move has to lose for each mark.
MARKS: dict[Mark, float] = {"blunder": 0.20, "mistake": 0.10, "inaccuracy": 0.05}


class Cause(Struct):
    code: CauseCode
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
    """For a marked move, and one of `Review.costliest`. It is "wait" where no move out of turn was best."""
    forced: Forced | None = None
    """How the game ends under best play, where that was proved."""
    forced_after: Forced | None = None
    """The same after the move that was played."""
    kind: ErrorKind | None = None
    """Every move that has a `better` has one."""
    cause: Cause | None = None
    """A fact of the position that speaks for the better move."""
    refutation: str | None = None
    """In a solved endgame, the opponent's answer that makes a marked move cost what it does."""
    on_table: int = 0
    """How many cards lay on the table."""
    sentence: str | None = None
    """Its kind, cause and refutation in English."""


def cost_of(decision: Decision) -> float:
    return decision.chance - decision.chance_after


class Moment(Struct):
    """A change in one player's chance: by a move of theirs, or between two of their decisions."""

    number: int
    """That of a decision, or of the last move for a swing that lasted to the end."""
    seat: int
    kind: Literal["error", "swing"]
    """A marked move, or a change in this player's chance since their decision before."""
    before: float
    after: float
    since: int | None = None
    """For a swing, the number of that decision before."""
    error_at: int | None = None
    """The number of the costliest marked move that another player made during a swing."""
    drawn: list[str] = []
    """What this player drew from the talon during a swing."""
    owner: Owner = "own"
    """What most of the change is owed to: this player's own moves, those of others, or the cards."""


class Breakdown(Struct):
    """How much of one player's result was play and how much was luck. The first five numbers add up to `end`."""

    even: float
    """Everyone's chance before the deal."""
    deal: float
    """What the player's first cards and seat added to that, or took from it."""
    cards: float
    """The luck of the rest of the game: what the player drew, and what the others turned out to hold."""
    own: float
    """What the player's own moves lost, as a negative number."""
    others: float
    """What the errors of others gave this player, or cost them if those were a partner's or a stand-in's."""
    end: float
    """The outcome, or the player's last chance if somebody left."""
    luck: float
    """From 0 to 1: how much of the way from `even` to `end` was the deal and the cards. The rest was play."""
    swings: list[Moment]
    """Every change of this player's chance between two of their decisions, and after the last, with its owner."""


class Review(Struct):
    decisions: list[Decision]
    outcomes: list[float] | None
    """By seat: 0 for a loser, a half for a share in a draw, and else 1. Null for an unfinished game."""
    moments_by_seat: list[list[Moment]] | None = None
    """What decided the game for each player. Null for an unfinished game."""
    costliest: list[list[Decision]] = []
    """By seat: up to three moves that were clearly not the best, costliest first. Each is explained, marked or not."""
    breakdowns: list[Breakdown] | None = None
    """By seat. Null for an unfinished game."""


class SecondTry(Struct):
    """Another move in the position of a decision, set against the one that was played."""

    move: str
    verdict: Literal["best", "better", "same", "worse", "unsolved"]
    """`best` is better, and as good as any. `same` is too close to tell apart."""
    chance: float | None
    """Null if the endgame is solved, but this move is too deep."""
    forced: Forced | None
    chance_played: float
    best: str
    chance_best: float


class MarkedMove(Struct):
    game: str
    """Its id on a server, or else its file."""
    decision: Decision


class KindOfMistake(Struct):
    kind: ErrorKind
    count: int
    lost: float
    """The chance that this kind cost in a game, on average."""
    examples: list[MarkedMove]
    """The costliest first."""


class Trend(Struct):
    """The chance lost in a game, in the earlier and the later half of the games."""

    earlier: float
    later: float
    direction: Literal["better", "worse", "unclear"]
    """It is unclear while the two are within two standard errors."""


class Mistakes(Struct):
    """One player's marked moves over several games."""

    lost_by_game: list[float]
    """The oldest first."""
    lost: float
    """The mean of those."""
    trend: Trend | None
    """Null with too few games."""
    kinds: list[KindOfMistake]
    """The three costliest."""
    marked: float = 0.0
    """How many moves were marked in a game, on average."""
