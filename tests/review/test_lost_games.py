"""Two games that weak players lost, reviewed at the usual effort."""

from functools import cache
from pathlib import Path

import pytest

from durak import Move, records
from durak.review import analyse
from durak.review.reviewer import Reviewer, decisions_in
from durak.review.verdicts import cost_of


@cache
def reviewed(name):
    """The reviewer, its review, and what the loser saw at each of their decisions, by its number."""
    record = records.load(Path(__file__).parent / f"data/{name}.durak")
    reviewer = Reviewer.of_record(record)
    views = {len(view.history) + 1: view for view, _ in decisions_in(record.game()) if view.seat == 0}
    return reviewer, reviewer.finish(), views


def marked(review):
    return [each for each in review.decisions if each.seat == 0 and each.mark]


def test_trumps_that_were_spent_in_vain_are_the_losers_own_doing():
    _, review, _ = reviewed("no-error-found")
    assert any(each.kind == "covered" and each.cause.code == "trump-kept" for each in marked(review))
    assert len(review.costliest[0]) == 3 and review.breakdowns[0].own < -0.2


def test_a_fall_between_two_covers_in_a_row_is_the_cost_of_the_first():
    _, review, _ = reviewed("no-error-found")
    first, second = (each for each in review.decisions if each.number in (4, 5))
    assert cost_of(first) > 0.01 and second.chance == pytest.approx(first.chance_after, abs=0.03)


def test_the_takes_are_blamed_and_not_a_move_in_a_lost_position():
    _, review, _ = reviewed("wrong-move-blamed")
    assert len(marked(review)) >= 3 and {each.move for each in marked(review)} <= {"take", "attack 8C"}
    assert all(each.number < 73 for each in marked(review)) and review.breakdowns[0].luck < 0.5


def test_two_aces_that_could_change_places_are_one_move():
    reviewer, _, views = reviewed("wrong-move-blamed")
    aces = [Move.parse(f"transfer {ace}") for ace in ("AH", "AD")]
    tries = [reviewer.try_again(views[73], Move.parse("take"), ace).chance for ace in aces]
    advice = [each.chance for each in analyse(views[73], seed=0) if each.move in aces]
    assert tries[0] == tries[1] and advice[0] == advice[1] == pytest.approx(tries[0], abs=0.03)


@pytest.mark.parametrize("name", ["no-error-found", "wrong-move-blamed"])
def test_review_second_try_and_advice_agree(name):
    reviewer, review, views = reviewed(name)
    worst = max(marked(review), key=cost_of)
    view, played, better = views[worst.number], Move.parse(worst.move), Move.parse(worst.better)
    second = reviewer.try_again(view, played, better)
    assert (second.verdict, second.chance, second.chance_played) == ("best", worst.chance, worst.chance_after)
    advice = {each.move: each for each in analyse(view, seed=1)}
    for move, chance in (better, worst.chance), (played, worst.chance_after):
        assert advice[move].chance == pytest.approx(chance, abs=4 * advice[move].error + 0.02)
