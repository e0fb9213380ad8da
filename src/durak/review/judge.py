"""Judges one move. It is given a view and nothing else, so it can have no hindsight."""

from random import Random
from typing import NamedTuple

from durak.bots.base import as_move, options_of
from durak.bots.choices import is_endgame, list_choices
from durak.bots.compiled.endgame import DRAWN, LOST, UNKNOWN, WON
from durak.bots.priors import policy_logits
from durak.bots.search import Search, SearchSettings
from durak.bots.solving import solve_moves
from durak.game import Move, View
from durak.game.cards import set_of
from durak.game.core.bits import MoveCode
from durak.game.core.state import State
from durak.game.determinize import determinize
from durak.game.internal import code_of
from durak.review.reasons import reason_for
from durak.review.verdicts import MARKS, Decision, Forced, Mark

# Counts of work at effort 1, in the units of `SearchSettings.work`.
SURVEY_WORK = 400_000
SECOND_LOOK_WORK = 1_000_000
SOLVER_NODES = 2_000_000

MOST_ALTERNATIVES = 5
LEAST_DEALS = 32
SECOND_LOOK_GAP = 0.04  # a gap in the survey that earns a second look
LEAST_STANDARD_ERRORS = 3.0  # that a gap needs to be marked

_FORCED: dict[int, Forced] = {WON: "win", DRAWN: "draw", LOST: "loss"}


class Finding(NamedTuple):
    best: int
    chance: float
    chance_after: float
    error: float  # of the gap between those two
    forced: Forced | None = None
    forced_after: Forced | None = None


def is_a_decision(view: View) -> bool:
    """Out of turn, one card to add is a choice already, since the player may wait."""
    if view.seat == view.turn:
        return len(view.legal_moves) > 1
    return any(move.cards for move in view.legal_moves)


def judge(view: View, move: Move, effort: float) -> Decision:
    seat, state, number = view.seat, determinize(view), len(view.history) + 1
    assert seat is not None
    alternatives = _alternatives(state, seat, move)
    found = (
        _solve(state, seat, [code_of(move), *alternatives, *options_of(view)], effort) if is_endgame(state) else None
    )
    found = found or _weigh(view, seat, [code_of(move), *alternatives[:MOST_ALTERNATIVES]], effort, Random(number))
    decision = Decision(number, view.bout, seat, str(move), round(found.chance, 3), round(found.chance_after, 3))
    decision.forced, decision.forced_after = found.forced, found.forced_after
    decision.mark = mark_for(found.chance - found.chance_after, found.error)
    if decision.mark:
        better = as_move(found.best)
        decision.better, decision.reason = str(better or "wait"), reason_for(view, move, better)
    return decision


def mark_for(gap: float, error: float) -> Mark | None:
    if gap <= LEAST_STANDARD_ERRORS * error:
        return None
    return next((mark for mark, least in MARKS.items() if gap - error >= least), None)


def _alternatives(state: State, seat: int, played: Move) -> list[int]:
    """The other moves worth weighing, the likeliest first."""
    moves: list[MoveCode] = []
    list_choices(state, seat, 0, moves)
    if played.target:
        list_choices(state, seat, set_of([played.target]), moves)
    moves = [move for move in dict.fromkeys(moves) if move != code_of(played)]
    logits = dict(zip(moves, policy_logits(state, seat, moves), strict=True))
    return sorted(moves, key=lambda move: -logits[move])


def _solve(state: State, seat: int, moves: list[MoveCode], effort: float) -> Finding | None:
    """The exact value of an endgame and of `moves[0]`, or None if it is too deep."""
    nodes = round(SOLVER_NODES * effort)
    played = moves[0]
    outcomes = solve_moves(state, seat, moves, nodes)
    best = max(outcomes, key=outcomes.__getitem__)
    if outcomes[best] != WON and UNKNOWN in outcomes.values():
        return None
    after = outcomes[played]
    if after == UNKNOWN:
        after = solve_moves(state, seat, [played], nodes)[played]
    # A move that can't be proved worse is not marked.
    chance_after = (outcomes[best] if after == UNKNOWN else after) / 2
    return Finding(best, outcomes[best] / 2, chance_after, 0.0, _FORCED[outcomes[best]], _FORCED.get(after))


def _weigh(view: View, seat: int, moves: list[MoveCode], effort: float, random: Random) -> Finding:
    """Looks for a better move than `moves[0]`, and measures the gap on new deals.

    The best of several noisy means is too high, so the deals that chose a move are no fair test of it.
    """
    survey = _sample(Search(view, seat, SearchSettings(), moves, random), round(SURVEY_WORK * effort))
    means = survey.scores.mean(0)
    best = int(means.argmax())
    if means[best] - means[0] < SECOND_LOOK_GAP:
        return Finding(moves[0], float(means[0]), float(means[0]), 0.0)
    pair = [moves[0], survey.moves[best]]
    second = _sample(Search(view, seat, SearchSettings(), pair, random), round(SECOND_LOOK_WORK * effort))
    played, rival = map(float, second.scores.mean(0))
    return Finding(pair[1], max(played, rival), played, _error(second, 1))


def _sample(search: Search, work: int) -> Search:
    """Adds deals until the work is done, or sooner once more of them would change nothing."""
    work += search.work
    search.add_deals(LEAST_DEALS, 4 * work)
    while search.work < work:
        search.add_deals(len(search.scores) // 2 + 1, work)
        means, deals = search.scores.mean(0), len(search.scores)
        best = int(means.argmax())
        contenders = means[best] - means <= 2 * search.errors(best) + 1 / deals
        contenders[0] = True
        if contenders.sum() >= 2:
            search.keep(contenders)
        if deals >= 8 * LEAST_DEALS and max(_error(search, place) for place in range(len(search.moves))) < 0.01:
            break
    return search


def _error(search: Search, place: int) -> float:
    """Of the gap to the move that was played. A few deals can all agree by luck, hence the floor."""
    return max(float(search.errors(0)[place]), 1 / len(search.scores))
