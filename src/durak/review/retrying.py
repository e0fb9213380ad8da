"""Judges another move in the position of a decision, on the same figures as the review."""

from durak.bots.base import as_move
from durak.bots.greedy import WAIT
from durak.game import Move, View
from durak.game.internal import code_of
from durak.review.estimates import Estimates
from durak.review.judge import find
from durak.review.verdicts import SecondTry

LEAST_GAP = 0.01  # to call one move better than another
LEAST_STANDARD_ERRORS = 2.0


def try_again(view: View, played: Move, tried: Move | None, effort: float) -> SecondTry:
    """`tried` is None for waiting."""
    estimates, old, new = Estimates(view), code_of(played), code_of(tried) if tried else WAIT
    found = find(view, played, effort, estimates)
    best, chances = str(as_move(found.best) or "wait"), (round(found.chance_after, 3), round(found.chance, 3))
    answer = SecondTry(str(tried or "wait"), "unsolved", None, None, chances[0], best, chances[1])
    if estimates.are_the_same(new, old):
        answer.verdict, answer.chance, answer.forced = "same", answer.chance_played, found.forced_after
        return answer
    if estimates.are_the_same(new, found.best):
        answer.verdict, answer.chance, answer.forced = "best", answer.chance_best, estimates.forced(new)
        return answer
    if not estimates.forced(new):
        estimates.prove([new], effort)
    if not estimates.forced(new):
        if found.forced:
            return answer
        estimates.add(new)
    chance = estimates.chance(new)
    answer.chance, answer.forced = round(chance, 3), estimates.forced(new)
    margin = max(LEAST_GAP, 0 if found.forced else LEAST_STANDARD_ERRORS * estimates.error_of_gap(new, old))
    if abs(chance - found.chance_after) <= margin:
        answer.verdict = "same"
    elif chance < found.chance_after:
        answer.verdict = "worse"
    else:
        answer.verdict = "best" if found.chance - chance <= margin else "better"
    if chance > found.chance + margin:  # the review had not weighed it, or not for long enough
        answer.best, answer.chance_best = answer.move, answer.chance
    return answer
