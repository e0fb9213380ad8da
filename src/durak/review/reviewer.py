"""Reviews a game one decision at a time, so that the caller can show progress and give way to other work."""

from collections.abc import Collection, Iterator
from typing import Self

from msgspec.structs import replace

from durak.bots.choices import score_of
from durak.game import Game, Move, Result, View
from durak.game.internal import state_of
from durak.game.leaving import result_with_leavers
from durak.records import Record
from durak.review.judge import is_a_decision, judge
from durak.review.moments import moments_of
from durak.review.retrying import try_again
from durak.review.swings import Swings
from durak.review.verdicts import Decision, Review, SecondTry, cost_of

# A longer game shares the work of this many decisions for each player, so that no game takes long.
DECISIONS_AT_FULL_EFFORT = 35
MOST_COSTLIEST = 3


def decisions_in(game: Game) -> Iterator[tuple[View, Move]]:
    """Each real choice, as what its player saw and what they played.

    False moves and catches are not judged. Nor are the moves that a catch took back, since they cost nothing.
    """
    position = game.rewound()
    taken_back = {at for catch in game.catches if catch.right for at in range(catch.laid_at, catch.at)}
    for at, (seat, move) in enumerate(game.history):
        if at not in taken_back and move in (view := position.view(seat)).legal_moves and is_a_decision(view):
            yield view, move
        position.play(move, seat)


class Reviewer:
    """`stand_ins` holds the numbers, from 1, of moves that were made for a player, who is not charged with them.

    With `seats`, it judges only their moves, each just as the whole review would, and not what decided the game.
    """

    def __init__(
        self,
        game: Game,
        effort: float = 1.0,
        *,
        stand_ins: Collection[int] = (),
        left: Collection[int] = (),
        seats: Collection[int] | None = None,
    ) -> None:
        self._game, self._stand_ins, self._left = game, stand_ins, left
        deciders = [view.seat for view, _ in decisions_in(game)]
        self._effort = effort * min(1, DECISIONS_AT_FULL_EFFORT * len(game.hands) / max(1, len(deciders)))
        wanted = range(len(game.hands)) if seats is None else seats
        self.total = sum(seat in wanted for seat in deciders)
        self._is_whole = self.total == len(deciders)
        self._remaining = (choice for choice in decisions_in(game) if choice[0].seat in wanted)
        self._judged: list[Decision] = []

    @classmethod
    def of_record(cls, record: Record, seats: Collection[int] | None = None) -> Self:
        return cls(record.game(), stand_ins={*record.bot_moves, *record.clock_moves}, left=record.left, seats=seats)

    @property
    def done(self) -> int:
        return len(self._judged)

    def judge(self, view: View, move: Move) -> Decision:
        return judge(view, move, self._effort)

    def step(self) -> Decision:
        """Judges the next decision."""
        self._judged.append(self.judge(*next(self._remaining)))
        return self._judged[-1]

    def try_again(self, view: View, played: Move, tried: Move | None) -> SecondTry:
        """`view` is that of one of the game's positions."""
        return try_again(view, played, tried, self._effort)

    def finish(self) -> Review:
        """Judges whatever is left, and sums up."""
        while self.done < self.total:
            self.step()
        seats, result = range(len(self._game.hands)), result_with_leavers(self._game, self._left)
        chosen = [each for each in self._judged if each.number not in self._stand_ins]
        by_seat = [[each for each in chosen if each.seat == seat] for seat in seats]
        review = Review(list(map(_explained_if_marked, chosen)), None, costliest=list(map(_costliest, by_seat)))
        if result:
            review.outcomes = outcomes = [self._score(result, seat) for seat in seats]
        if result and self._is_whole:
            swings = Swings(self._game, self._judged, self._stand_ins)
            review.breakdowns = found = [
                swings.breakdown(seat, None if self._left else outcomes[seat]) for seat in seats
            ]
            review.moments_by_seat = [moments_of(by_seat[seat], found[seat].swings, outcomes[seat]) for seat in seats]
        return review

    def _score(self, result: Result, seat: int) -> float:
        if seat in self._left:
            return 0.0
        return float(seat not in result.losers) if result.losers else score_of(state_of(self._game), seat)


def _costliest(own: list[Decision]) -> list[Decision]:
    return sorted((each for each in own if each.better), key=cost_of, reverse=True)[:MOST_COSTLIEST]


def _explained_if_marked(decision: Decision) -> Decision:
    if decision.mark:
        return decision
    return replace(decision, better=None, kind=None, cause=None, refutation=None, sentence=None)
