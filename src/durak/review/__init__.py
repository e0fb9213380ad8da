"""`master`'s opinion of each decision in a game, and of any position. See `docs/review.md` and `docs/advice.md`.

Importing this package, or `verdicts`, loads neither NumPy nor Numba. `reviewer` does, and so does a call of `analyse`.
"""

from durak.game import View
from durak.review.advice import Advice

__all__ = ["Advice", "analyse"]


def analyse(view: View, *, seed: int | None = None, effort: float = 1.0) -> list[Advice]:
    """The moves of the view's seat, best first, or none if it has no move. A `seed` repeats the figures.

    `effort` scales the work, which is counted and not timed.

    >>> from durak import Game
    >>> game = Game.from_position("classic", hands=["6C AS", "7C"], talon="", trump="S", attacker=0)
    >>> [(str(advice.move), advice.forced) for advice in analyse(game.view(0))]
    [('attack AS', 'win'), ('attack 6C', 'loss')]
    """
    from durak.review.analysis import advice_on

    return advice_on(view, seed, effort)
