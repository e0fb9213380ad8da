"""Plays a solver's moves against the best defence."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from durak.game import Game, Move
from durak.game.core.bits import PASS, MoveCode
from durak.game.core.state import NOBODY
from durak.game.internal import code_of, state_of
from durak.game.moves import legal_move
from durak.protocol.puzzles import Verdict
from durak.puzzles import tablebase
from durak.puzzles.puzzle import Puzzle


class Attempt(NamedTuple):
    game: Game  # with the answer to the last move: the defence's reply, or the whole refutation
    verdict: Verdict
    played: int  # how many of the game's moves came before that answer
    best: Move | None  # the quickest win from here, while the solver is to move


def attempt(puzzle: Puzzle, moves: Sequence[str]) -> Attempt:
    """Raises `ValueError` for a move that can't be read or played. Moves after a wrong one are ignored."""
    game, node = puzzle.game(), _solved(puzzle)
    solver, played = node.turn, len(game.history)
    for move in moves:
        game.play(move)
        node, played = node.after[code_of(game.history[-1].move)], len(game.history)
        if node.loser != 1 - solver:
            for _, code in node.best_line():
                _play(game, code)
            return Attempt(game, "draws" if node.loser == NOBODY else "loses", played, None)
        while node.after and (node.turn != solver or list(node.after) == [PASS]):
            _play(game, code := node.best_move())
            node = node.after[code]
        if game.result:
            # It is a draw if the solver went in circles for too long, though every move kept a win in hand.
            return Attempt(game, "solved" if game.result.losers else "draws", played, None)
    return Attempt(game, "winning", played, legal_move(node.best_move()))


def _play(game: Game, code: MoveCode) -> None:
    if not game.result:
        game.play(legal_move(code))


@lru_cache(maxsize=16)
def _solved(puzzle: Puzzle) -> tablebase.Node:
    return tablebase.solve(state_of(puzzle.game()))
