from playwright.sync_api import expect

from durak.puzzles.attempts import attempt
from durak.puzzles.puzzle import shipped
from tests.browser.pages import assert_accessible, button
from tests.browser.playing import hint_line, play_exactly, prefer


def make(page, move):
    with page.expect_response("**/moves"):
        play_exactly(page, move)


def test_a_wrong_move_is_refuted_and_the_solution_then_counts(page):
    prefer(page, oneTap=False)
    page.goto("/learn")
    page.get_by_role("link", name="Daily puzzle").click()
    expect(hint_line(page)).to_contain_text("Find the only winning move")
    assert_accessible(page)

    page.goto("/puzzles/2")
    puzzle, moves = shipped()[2], []
    make(page, next(move for move in puzzle.game().legal_moves() if move != attempt(puzzle, []).best))
    expect(hint_line(page)).to_contain_text("against the best play")
    assert_accessible(page)
    button(page, "Try again").click()
    while best := attempt(puzzle, moves).best:
        make(page, best)
        moves.append(str(best))
    expect(hint_line(page)).to_contain_text("Solved!")
    assert_accessible(page)
    button(page, "Next puzzle").click()
    expect(hint_line(page)).to_contain_text("The win takes 2 moves")
