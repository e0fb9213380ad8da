"""The bodies of the routes for advice, and for the wait until it can be given."""

from typing import Annotated, Self

from msgspec import Meta, Struct

from durak.game.impossible import Impossibility
from durak.protocol.commands import MAX_SEATS, Options
from durak.protocol.errors import Problem
from durak.review.advice import Advice
from durak.review.verdicts import Forced

CardsText = Annotated[str, Meta(max_length=400)]


class KnownPosition(Struct, kw_only=True, forbid_unknown_fields=True):
    """A position as one player knows it, in the arguments of `View.from_position`."""

    preset: str = "classic"
    options: Options = {}
    hand: CardsText
    trump: str
    trump_card: str | None = None
    hand_sizes: Annotated[list[int], Meta(max_length=MAX_SEATS)]
    talon_size: int
    attacker: int
    seat: int = 0
    table: Annotated[list[tuple[str, str | None]], Meta(max_length=26)] = []
    taking: bool = False
    passed: Annotated[list[int], Meta(max_length=MAX_SEATS)] = []
    known: Annotated[list[CardsText], Meta(max_length=MAX_SEATS)] | None = None
    """By seat: the cards that are remembered to be in that hand."""
    discards: CardsText = ""
    """Those that are remembered."""
    shown: CardsText = ""
    """The trumps that were shown in this bout, to transfer."""


class AdvisedMove(Struct):
    move: str
    """A move, or "wait" where that is a choice: out of turn."""
    chance: float
    """Of not being the durak, from 0 to 1, with a draw counted as a half."""
    error: float
    """One standard error of that chance."""
    forced: Forced | None
    """How the game ends under best play, where that is proved."""
    close: bool
    """It is one of the two or more best moves that can't be told apart."""

    @classmethod
    def of(cls, advice: Advice) -> Self:
        move = str(advice.move or "wait")
        return cls(move, round(advice.chance, 3), round(advice.error, 3), advice.forced, advice.close)


class AdvisedMoves(Struct):
    moves: list[AdvisedMove]
    """Best first. It is empty if the seat has no move just now."""


class PositionProblem(Problem):
    """The body of a `bad_position` error."""

    cause: Impossibility | None
    """Null if the position could not even be read."""
    blanks: dict[str, str | int]
    """What the cause is about: any of `card`, `target`, `seat`, `count`, `limit`, `move`, and a refusal's `rule`."""


class WarmUp(Struct):
    progress: float
    """From 0 to 1. It is 1 once nothing has to wait for the bots to be compiled."""
