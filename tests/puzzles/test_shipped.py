import random
from collections import Counter

import pytest

from durak import bots
from durak.puzzles.attempts import attempt
from durak.puzzles.puzzle import shipped

PUZZLES = shipped()
SAMPLE = random.Random(19).sample(sorted(PUZZLES), 30)


def wins(game, seat, known):
    """Plain minimax, through the public classes alone."""
    if game.result:
        return game.result.losers == (1 - seat,)
    if (key := game.key()) not in known:
        outcomes = (wins(after(game, move), seat, known) for move in game.legal_moves())
        known[key] = any(outcomes) if game.turn == seat else all(outcomes)
    return known[key]


def after(game, move):
    game = game.copy()
    game.play(move)
    return game


def test_there_are_a_thousand_of_every_level_and_both_kinds():
    kinds = Counter((puzzle.preset, puzzle.level) for puzzle in PUZZLES.values())
    assert set(kinds) == {(preset, level) for preset in ("classic", "transfer") for level in range(1, 6)}
    assert min(kinds.values()) >= 50 and len(PUZZLES) >= 1000
    assert len({(puzzle.trump, *puzzle.hands) for puzzle in PUZZLES.values()}) == len(PUZZLES)


def test_each_is_a_choice_with_no_talon():
    for puzzle in PUZZLES.values():
        game = puzzle.game()
        assert not game.talon and game.turn == puzzle.seat and len(game.legal_moves()) > 1


@pytest.mark.parametrize("number", SAMPLE)
def test_minimax_finds_the_same_one_winning_move_and_greedy_does_not(number):
    puzzle, known = PUZZLES[number], {}
    game = puzzle.game()
    winning = [move for move in game.legal_moves() if wins(after(game, move), puzzle.seat, known)]
    assert winning == [attempt(puzzle, []).best]
    assert bots.create("greedy").choose(game.view(puzzle.seat)) not in winning


@pytest.mark.parametrize("number", SAMPLE)
def test_every_move_on_the_way_is_judged_as_minimax_judges_it(number):
    puzzle, known, moves = PUZZLES[number], {}, []
    while (now := attempt(puzzle, moves)).verdict == "winning":
        for move in now.game.legal_moves():
            tried = attempt(puzzle, [*moves, str(move)])
            assert (tried.verdict in ("winning", "solved")) == wins(after(now.game, move), puzzle.seat, known)
            if tried.verdict == "loses":
                assert tried.game.result.losers == (puzzle.seat,)
        moves.append(str(now.best))
    assert now.verdict == "solved" and now.game.result.losers == (1 - puzzle.seat,)
    assert len([move for move in moves if move != "pass"]) == puzzle.length
