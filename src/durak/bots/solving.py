"""Exact values for the moves of an endgame."""

import threading
from collections.abc import Iterable

from durak.bots.compiled.endgame import SOLVER, clear_table, solve_after
from durak.bots.compiled.layout import STATE, Record, as_record, new
from durak.bots.network.endgame import load_guesser
from durak.bots.outcomes import UNKNOWN, WON, solve_in_rounds
from durak.game.core.bits import MoveCode
from durak.game.core.state import State

_threads = threading.local()


def cleared_solver(nodes: int, margin: float = 0.0) -> Record:
    """This thread's solver, emptied, so that what it found before can't change a seeded bot's play."""
    if not hasattr(_threads, "solver"):
        _threads.solver = new(SOLVER, guesser=load_guesser())
    clear_table(_threads.solver, nodes, margin)
    _threads.solver.nodes = 0
    return _threads.solver


def solve_moves(
    state: State, seat: int, moves: Iterable[MoveCode], nodes: int, *, every: bool = False, margin: float = 0.0
) -> dict[int, int]:
    """WON, DRAWN, LOST or UNKNOWN for each move. Unless `every` is set, it stops at the first that wins.

    With a `margin` the outcomes are no proofs: see `compiled.endgame`.
    """
    solver, record, after = cleared_solver(nodes, margin), as_record(state), new(STATE)
    return solve_in_rounds(
        solver, lambda move, allowance: solve_after(solver, record, seat, move, allowance, after), moves, nodes, every
    )


def worth_playing(outcomes: dict[int, int]) -> list[int]:
    """A move that wins, or else all those that no other is proved to beat."""
    best = max(outcomes.values())
    return [move for move, outcome in outcomes.items() if outcome == best or (outcome == UNKNOWN and best != WON)]
