"""The two or three moments that decided a game for one player."""

from collections.abc import Sequence

from durak.review.verdicts import Decision, Moment

LEAST_SWING = 0.02
MOST_MOMENTS = 3


def moments_of(own: Sequence[Decision], swings: Sequence[Moment], outcome: float) -> list[Moment]:
    """The player's costliest errors, and the widest swing towards their outcome unless an error outweighs it."""
    errors = [Moment(each.number, each.seat, "error", each.chance, each.chance_after) for each in own if each.mark]
    moments = sorted(errors, key=_size, reverse=True)
    turns = [swing for swing in swings if abs(outcome - swing.before) - abs(outcome - swing.after) >= LEAST_SWING]
    widest = max(turns, key=_size, default=None)
    # Errors don't explain a win, however large they were.
    if widest and (outcome == 1 or not moments or _size(widest) > _size(moments[0])):
        moments.insert(0, widest)
    return sorted(moments[:MOST_MOMENTS], key=lambda moment: (moment.number, moment.kind == "error"))


def _size(moment: Moment) -> float:
    return abs(moment.after - moment.before)
