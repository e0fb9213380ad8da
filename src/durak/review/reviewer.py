"""Reviews a game one decision at a time, so that the caller can show progress and give way to other work."""

from collections.abc import Collection, Iterator
from typing import Self

from durak.bots.choices import score_of
from durak.game import Game, Move, Result, View
from durak.game.internal import state_of
from durak.game.leaving import result_with_leavers
from durak.records import Record
from durak.review.judge import is_a_decision, judge
from durak.review.moments import deciding_moments
from durak.review.verdicts import Decision, Review

# A longer game shares the work of this many decisions for each player, so that no game takes long.
DECISIONS_AT_FULL_EFFORT = 25


def decisions_in(game: Game, skipped: Collection[int] = ()) -> Iterator[tuple[View, Move]]:
    """Each real choice, as what its player saw and what they played. `skipped` holds move numbers, from 1."""
    position = game.rewound()
    for number, (seat, move) in enumerate(game.history, 1):
        if number not in skipped and is_a_decision(view := position.view(seat)):
            yield view, move
        position.play(move, seat)


class Reviewer:
    def __init__(
        self, game: Game, effort: float = 1.0, *, skipped: Collection[int] = (), left: Collection[int] = ()
    ) -> None:
        self._game, self._left = game, left
        self.total = sum(1 for _ in decisions_in(game, skipped))
        self._effort = effort * min(1, DECISIONS_AT_FULL_EFFORT * len(game.hands) / max(1, self.total))
        self._remaining = decisions_in(game, skipped)
        self._judged: list[Decision] = []

    @classmethod
    def of_record(cls, record: Record) -> Self:
        """Nobody is charged with a move that a bot or the clock made for them."""
        return cls(record.game(), skipped={*record.bot_moves, *record.clock_moves}, left=record.left)

    @property
    def done(self) -> int:
        return len(self._judged)

    def judge(self, view: View, move: Move) -> Decision:
        return judge(view, move, self._effort)

    def step(self) -> None:
        """Judges the next decision."""
        self._judged.append(self.judge(*next(self._remaining)))

    def finish(self) -> Review:
        """Judges whatever is left, and sums up."""
        while self.done < self.total:
            self.step()
        result = result_with_leavers(self._game, self._left)
        outcomes = [self._score(result, seat) for seat in range(len(result.places))] if result else None
        return Review(self._judged, deciding_moments(self._judged, result.losers if result else ()), outcomes)

    def _score(self, result: Result, seat: int) -> float:
        if seat in self._left:
            return 0.0
        return float(seat not in result.losers) if result.losers else score_of(state_of(self._game), seat)
