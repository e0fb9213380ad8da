"""The chance of every move in a position, for advice and hints."""

import math

from durak.bots.base import as_move, options_of
from durak.bots.choices import list_choices
from durak.game import View
from durak.game.cards import quoted
from durak.game.core.bits import MoveCode
from durak.game.determinize import determinize
from durak.review.advice import Advice
from durak.review.estimates import Estimates
from durak.review.judge import likeliest

# Counts of work at effort 1, in the units of `POLICY.work`.
WORK = 1_500_000
TIE_WORK = 150_000

MOST_MOVES = 48  # a large hand can have thousands of leads
LEADERS = 3  # the moves whose figures get read, and so have every deal
CLOSE_ERRORS = 2.0
CLOSE_GAP = 0.01  # a smaller gap is within the faults of the playouts, however many there are


def advice_on(view: View, seed: int | None, effort: float, deadline: float = math.inf) -> list[Advice]:
    """At `deadline`, by `time.monotonic`, it answers from the deals that it has tried."""
    if view.seat is None:
        raise ValueError("A spectator has no moves: analyse the view of a seat")
    if not isinstance(effort, int | float) or not 0 < effort < math.inf:
        raise ValueError(f"The effort must be a number above 0, not {quoted(effort)}")
    if not view.legal_moves:
        return []
    moves, estimates = _candidates(view, view.seat), Estimates(view, seed)
    estimates.prove(moves, effort, every=True)
    if tried := [move for move in moves if not estimates.forced(move)]:
        estimates.play_out(tried, WORK * effort, leaders=LEADERS, deadline=deadline)
    elif (best := max(map(estimates.chance, moves))) < 1:
        # With no win, the best proved moves are played out too, to put first the one that invites a mistake.
        tried = [move for move in moves if estimates.chance(move) == best]
        estimates.play_out(tried, TIE_WORK * effort, deadline=deadline)
    moves.sort(key=lambda move: (estimates.chance(move), move in tried and estimates.score(move)), reverse=True)
    close = _too_close(moves, estimates)
    return [
        Advice(as_move(move), estimates.chance(move), estimates.error(move), estimates.forced(move), move in close)
        for move in moves
    ]


def _candidates(view: View, seat: int) -> list[MoveCode]:
    state, moves = determinize(view), options_of(view)
    if len(moves) > MOST_MOVES and not view.table:
        moves = []
        list_choices(state, seat, 0, moves)
    return likeliest(state, seat, moves)[:MOST_MOVES]


def _too_close(moves: list[MoveCode], estimates: Estimates) -> list[MoveCode]:
    """The first move and those that can't be told from it, if there are any."""
    best = moves[0]

    def is_close(move: MoveCode) -> bool:
        if estimates.forced(best) == "win" or (estimates.forced(best) and estimates.forced(move)):
            return False
        gap = estimates.chance(best) - estimates.chance(move)
        return gap <= max(CLOSE_ERRORS * estimates.error_of_gap(best, move), CLOSE_GAP)

    others = list(filter(is_close, moves[1:]))
    return [best, *others] if others else []
