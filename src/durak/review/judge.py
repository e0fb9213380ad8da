"""Judges one move. It is given only what the player had seen, so it can have no hindsight."""

from typing import NamedTuple

from durak.bots.base import as_move, options_of
from durak.bots.choices import list_choices
from durak.bots.priors import policy_logits
from durak.game import Move, View
from durak.game.cards import set_of
from durak.game.core.bits import MoveCode
from durak.game.core.state import State
from durak.game.determinize import determinize
from durak.game.internal import code_of
from durak.review.estimates import Estimates
from durak.review.explaining import explain
from durak.review.verdicts import MARKS, Decision, Forced, Mark

# Counts of work at effort 1, in the units of `POLICY.work`.
WORK = 250_000
SECOND_LOOK_WORK = 700_000  # where more deals could change a mark
REFUTATION_NODES = 500_000

MOST_ALTERNATIVES = 7
ERRORS_FOR_A_COST = 1.5  # a gap of fewer standard errors counts as none
ERRORS_FOR_A_MARK = 3.0


class Finding(NamedTuple):
    """The best move, and how the one that was played compares."""

    best: MoveCode  # the one played, unless another is clearly better
    chance: float
    chance_after: float
    error: float  # of the gap between those two
    forced: Forced | None
    forced_after: Forced | None


def is_a_decision(view: View) -> bool:
    """Out of turn, one card to add is a choice already, since the player may wait."""
    if view.seat == view.turn:
        return len(view.legal_moves) > 1
    return any(move.cards for move in view.legal_moves)


def judge(view: View, move: Move, effort: float) -> Decision:
    """Wherever another move was clearly better, the decision is explained, even if the gap is too small for a mark."""
    assert view.seat is not None
    found = find(view, move, effort, Estimates(view))
    chances = round(found.chance, 3), round(found.chance_after, 3)
    decision = Decision(len(view.history) + 1, view.bout, view.seat, str(move), *chances)
    decision.forced, decision.forced_after = found.forced, found.forced_after
    decision.on_table = sum(2 if cover else 1 for _, cover in view.table)
    if decision.chance > decision.chance_after:
        decision.mark = mark_for(found.chance - found.chance_after, found.error)
        explain(decision, view, move, as_move(found.best), round(REFUTATION_NODES * effort))
    return decision


def find(view: View, move: Move, effort: float, estimates: Estimates) -> Finding:
    """`estimates` is new, and is left with the figures of all the moves that were weighed."""
    assert view.seat is not None
    played, options = code_of(move), options_of(view)
    # A last look allows only a pass, which the search does not know.
    alternatives = [] if view.last_look else _alternatives(determinize(view), view.seat, move)
    every_move = list(dict.fromkeys([played, *alternatives, *options]))
    estimates.prove(every_move, effort)
    proved = [each for each in every_move if estimates.forced(each)]
    best = max(proved, key=estimates.chance, default=played)
    if estimates.forced(best) == "win" or proved == every_move:
        if played not in proved:
            estimates.prove([played], effort)
        # Beside a proof, a move counts as worse only if that is proved too.
        after = estimates.chance(played if estimates.forced(played) else best)
        return _finding(estimates, played, best, after, 0.0, estimates.forced(best))

    tried = [each for each in every_move if each not in proved][: MOST_ALTERNATIVES + 1]
    estimates.play_out(tried, WORK * effort, kept=[played])
    best = max([played, *tried, *proved], key=estimates.chance)
    gap, error = estimates.chance(best) - estimates.chance(played), estimates.error_of_gap(best, played)
    if best != played and mark_for(gap + 2 * error, 0.0) != mark_for(gap - error, error):
        estimates.play_out([each for each in (played, best) if each in tried], SECOND_LOOK_WORK * effort, leaders=2)
        best = max(played, best, key=estimates.chance)
    return _finding(estimates, played, best, estimates.chance(played), estimates.error_of_gap(best, played), None)


def mark_for(gap: float, error: float) -> Mark | None:
    if gap <= ERRORS_FOR_A_MARK * error:
        return None
    return next((mark for mark, least in MARKS.items() if gap - error >= least), None)


def likeliest(state: State, seat: int, moves: list[MoveCode]) -> list[MoveCode]:
    """The moves in the order in which the network likes them."""
    logits = dict(zip(moves, policy_logits(state, seat, moves), strict=True))
    return sorted(logits, key=logits.__getitem__, reverse=True)


def _alternatives(state: State, seat: int, played: Move) -> list[MoveCode]:
    moves: list[MoveCode] = []
    list_choices(state, seat, 0, moves)
    if played.target:
        list_choices(state, seat, set_of([played.target]), moves)
    return likeliest(state, seat, moves)


def _finding(
    estimates: Estimates, played: MoveCode, best: MoveCode, after: float, error: float, forced: Forced | None
) -> Finding:
    chance = estimates.chance(best)
    if chance - after <= ERRORS_FOR_A_COST * error:
        return Finding(played, chance, chance, error, forced, estimates.forced(played))
    return Finding(best, chance, after, error, forced, estimates.forced(played))
