"""Reviews a game one decision at a time, so that the caller can show progress and give way to other work."""

from collections.abc import Iterator

from durak.bots.choices import score_of
from durak.game import Game, Move, View
from durak.game.internal import state_of
from durak.review.judge import is_a_decision, judge
from durak.review.moments import deciding_moments
from durak.review.verdicts import Decision, Review

# A longer game shares the work of this many decisions for each player, so that no game takes long.
DECISIONS_AT_FULL_EFFORT = 25


def decisions_in(game: Game) -> Iterator[tuple[View, Move]]:
    """Each real choice, as what its player saw and what they played."""
    position = game.rewound()
    for seat, move in game.history:
        if is_a_decision(view := position.view(seat)):
            yield view, move
        position.play(move, seat)


class Reviewer:
    def __init__(self, game: Game, effort: float = 1.0) -> None:
        self._game = game
        self.total = sum(1 for _ in decisions_in(game))
        self._effort = effort * min(1, DECISIONS_AT_FULL_EFFORT * len(game.hands) / max(1, self.total))
        self._remaining = decisions_in(game)
        self._judged: list[Decision] = []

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
        game, result = self._game, self._game.result
        outcomes = [score_of(state_of(game), seat) for seat in range(len(game.hands))] if result else None
        return Review(self._judged, deciding_moments(self._judged, result.losers if result else ()), outcomes)
