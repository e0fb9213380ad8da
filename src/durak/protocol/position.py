"""A position and a result, which tables, replays and puzzles all show. Seats count clockwise from 0."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

Mover = Literal["player", "bot", "clock"]
Ending = Literal["cards", "resigned", "left", "claimed"]
Pair = tuple[str, str | None]


class PlayedMove(Struct, gc=False):
    number: int
    """From 1, within the game."""
    seat: int
    move: str
    by: Mover


class LastBout(Struct, gc=False):
    table: list[Pair]
    attacker: int
    defender: int
    taken: bool
    """Whether the defender picked the cards up. If not, they were discarded."""


class Catch(Struct, gc=False):
    """A player has called a card false."""

    number: int
    """That of the move `catch`."""
    seat: int
    card: str
    laid_by: int
    right: bool
    """If so, the card and all later ones have gone back to their hands."""


class FalseMove(Struct, gc=False):
    """A throw-in or a cover that the rules forbade."""

    number: int
    seat: int
    move: str
    fate: Literal["open", "stood", "caught", "returned"]
    """It was `returned` if an earlier card was caught, and is `open` if the game was given up in its bout."""


class Reward(Struct):
    """What the game earned you."""

    xp: int
    ranked: bool
    """Whether the XP counts towards the ranking."""
    withheld: Literal["hint", "position", "absent", "walkover", "seat_given"] | None
    """Why there is no XP: a hint was used, the game began from a set position, you left it or let a bot play it, every
    opponent gave up before the third bout, or a seat went to a spectator."""


class RatingChange(Struct):
    before: int
    after: int


class GameResult(Struct):
    losers: list[int]
    """Empty for a draw."""
    out: list[int]
    places: list[int]
    """By seat, from 1, equal for a tie. Leavers come last."""
    chips: list[int] | None
    """Won or lost by each seat, or null without a stake."""
    reward: Reward | None
    """Null for a spectator."""
    next_dealer: int
    can_gather: bool
    """Under Durok, the cards lie there until somebody sends `gather`."""
    gathered_by: int | None
    left: list[int] = []
    """The seats of leavers. None of them has won, whether or not it is among the `losers`."""
    absent: list[int] = []
    """The seats of people who were never connected during the game. It counts neither for nor against them."""
    ending: Ending = "cards"
    """A duel can end before the cards do."""
    ratings: list[RatingChange | None] = []
    """By seat, and null where the rating stayed as it was. Empty for an unrated game."""
    epaulettes: int = 0
    """Given to the last bout's defender."""
    false_moves: list[FalseMove] = []
    """With cheating: who tried what, and who got away with it."""


class GamePosition(Struct, kw_only=True, omit_defaults=True):
    """The cards as one seat sees them, or a spectator, with the moves that are open to that seat."""

    id: str
    """The game's."""
    seat: int | None
    bout: int
    hand: Sequence[str]
    hand_sizes: list[int]
    table: list[Pair]
    """Each attack card with its cover."""
    trump: str
    trump_card: str | None
    """The card that named trumps. It lies under the talon while `talon_size` is above 0."""
    talon_size: int
    discard_size: int
    dealer: int | None
    attacker: int
    defender: int
    taking: bool
    limit: int
    """The most attack cards that this bout may hold."""
    throwers: Sequence[int]
    passed: Sequence[int]
    out: Sequence[int]
    turn: int | None
    legal_moves: list[str]
    refusals: dict[str, str]
    """The reason code for each card in your hand that can't honestly be played now."""
    last_moves: list[PlayedMove]
    """The latest few, oldest first."""
    last_bout: LastBout | None
    hint: str | None
    """The move suggested to you for this position."""
    result: GameResult | None
    cheating_moves: list[str] = []
    """Your false moves, and a catch of every card that you may call, whether it is true or false."""
    caught: Sequence[int] = ()
    """The seats that have been caught cheating, and make no more false moves in this game."""
    mistaken: Sequence[int] = ()
    """The seats that have called a true card, and may not catch again in this bout."""
    last_look: bool = False
    """The bout is about to end. The seat whose turn it is can only pass, and anybody may still catch."""
    last_catch: Catch | None = None
    """The latest one of this game."""
