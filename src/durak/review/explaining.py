"""Says what was wrong with a move."""

from durak.bots.base import as_move
from durak.bots.choices import apply_choice, list_choices, next_to_decide
from durak.bots.outcomes import DRAWN, WON
from durak.bots.solving import solve_moves
from durak.game import Move, View
from durak.game.core.bits import MoveCode
from durak.game.core.state import NOBODY
from durak.game.determinize import determinize
from durak.game.internal import code_of
from durak.review.causes import cause_for
from durak.review.kinds import kind_of
from durak.review.sentences import sentence_for
from durak.review.verdicts import Decision


def explain(decision: Decision, view: View, played: Move, better: Move | None, nodes: int) -> None:
    """Fills in the decision. `better` is None where it was best to wait, and `nodes` is the solver's budget."""
    decision.better, decision.kind = str(better or "wait"), kind_of(view, played, better)
    decision.cause = cause_for(view, played, better)
    if decision.forced_after:
        decision.refutation = _refutation(view, played, WON if decision.forced_after == "loss" else DRAWN, nodes)
    decision.sentence = sentence_for(decision)


def _refutation(view: View, played: Move, outcome: int, nodes: int) -> str | None:
    """A move that is proved to give the opponent this outcome, if the opponent is the next to decide."""
    state = determinize(view)
    assert view.seat is not None
    apply_choice(state, view.seat, code_of(played))
    if state.turn == NOBODY or (opponent := next_to_decide(state)) == view.seat:
        return None
    answers: list[MoveCode] = []
    list_choices(state, opponent, 0, answers)
    outcomes = solve_moves(state, opponent, answers, nodes)
    return next((str(move) for code in answers if outcomes[code] == outcome and (move := as_move(code))), None)
