"""What a review may say, whatever the network's weights are."""

import json
import shutil
from random import Random

import pytest
from typer.testing import CliRunner

from durak import Game, Move, records
from durak.cli import app
from durak.review.causes import cause_for
from durak.review.judge import judge, mark_for
from durak.review.keys import PACKAGE, fingerprint, review_key
from durak.review.report import describe
from durak.review.reviewer import Reviewer, decisions_in
from durak.review.verdicts import Cause
from tests.game.playing import finished, play, position, random_game


def review(game, effort=0.02):
    return Reviewer(game, effort).finish()


def thrown_away():
    """Leading the ace of trumps wins. The six lets the defender out."""
    return position("6C AS", "7C", moves="0 attack 6C, 1 cover 6C with 7C")


def test_a_forced_win_that_is_thrown_away_is_a_blunder():
    found = review(thrown_away())
    lead = found.decisions[0]
    assert (lead.number, lead.mark, lead.better) == (1, "blunder", "attack AS")
    assert (lead.forced, lead.forced_after, lead.chance, lead.chance_after) == ("win", "loss", 1, 0)
    assert [(moment.number, moment.kind) for moment in found.moments_by_seat[0]] == [(1, "error")]
    assert found.outcomes == [0, 1]


def test_neither_a_winning_move_nor_any_move_in_a_lost_position_is_marked():
    winning, lost = position("6C AS", "7C", moves="0 attack AS"), position("6C 7D", "AS", moves="0 attack 7D")
    verdicts = [(each.forced, each.mark) for game in (winning, lost) for each in review(game).decisions]
    assert verdicts == [("win", None), ("loss", None)]


def test_only_real_choices_are_judged():
    game = position("6C 6D 9H", "7C 8D AH", preset="transfer", moves="0 attack 6C, 0 attack 6D, 1 take, 0 pass")
    assert [str(move) for _, move in decisions_in(game)] == ["attack 6C", "attack 6D", "take"]


def test_cards_that_the_player_could_not_see_change_nothing():
    moves = "0 attack KH, 1 cover KH with AH"
    games = [
        position("6C 7D 9S KH AC 10D", "AH 6D 7C 8C 9C 10C", talon="AS KS QS JD 8H 6S", moves=moves),
        position("6C 7D 9S KH AC 10D", "AH AS KS QS JD 8H", talon="6D 7C 8C 9C 10C 6S", moves=moves),
    ]
    first, second = (review(game).decisions for game in games)
    assert first[0] == second[0]
    assert first[1] != second[1]


@pytest.mark.parametrize("seed", range(8))
def test_any_table_can_be_reviewed(seed):
    game = finished(random_game(seed), seed)
    choices = list(decisions_in(game))
    for view, move in [*Random(seed).sample(choices, 6), *choices[-4:]]:
        decision = judge(view, move, 0.01)
        assert 0 <= decision.chance_after <= decision.chance <= 1
        assert (decision.better is not None) == (decision.chance_after < decision.chance)
        assert decision.better in {None, "wait", *map(str, view.legal_moves)} - {str(move)}


@pytest.mark.parametrize(
    ("gap", "error", "mark"),
    [(0.5, 0.2, None), (0.04, 0, None), (0.08, 0.01, "inaccuracy"), (0.21, 0.03, "mistake"), (0.3, 0.03, "blunder")],
)
def test_a_mark_needs_a_gap_that_is_clear_of_the_noise(gap, error, mark):
    assert mark_for(gap, error) == mark


TAKEN = "0 attack 9D, 1 take, 0 pass, 0 attack 6C, 1 cover 6C with 7C, 0 pass"  # seat 1 is now known to hold 9D


@pytest.mark.parametrize(
    ("moves", "played", "better", "cause"),
    [
        ("0 attack 6C", "cover 6C with 6S", "cover 6C with 7C", Cause("trump-spent", "6S")),
        ("0 attack 6C", "cover 6C with KC", "cover 6C with 7C", Cause("high-cover", "7C")),
        ("0 attack 6C", "cover 6C with 7C", "cover 6C with KC", None),
        ("0 attack 9D, 1 take", "attack 9S", "pass", Cause("trump-given", "9S")),
        ("0 attack 9D, 1 take", "pass", "attack 9H", Cause("kept-card", "9H")),
        (f"{TAKEN}, 1 attack 6H", "cover 6H with 9H", "cover 6H with QH", Cause("opened-rank", "9D")),
        # Seat 0 holds an eight, but seat 1 has no way of knowing that.
        ("0 attack 6C", "cover 6C with 8C", "cover 6C with KC", None),
        ("0 attack 9D, 1 take, 0 pass", "attack 8D", "attack 6C", Cause("known-cover", "9D")),
    ],
)
def test_a_cause_is_given_only_where_the_view_shows_it(moves, played, better, cause):
    game = play(position("6C 8D 9D 9H 9S QH", "6H 6S 7C 8C KC AH", talon="JC JD JH 10C 10D JS"), moves)
    assert cause_for(game.view(game.turn), Move.parse(played), Move.parse(better)) == cause


def test_new_weights_or_code_make_a_cached_review_stale(tmp_path):
    prints = set()
    for number, changed in enumerate([None, "bots/network/weights.npz", "review/deals.py", "bots/search.py"]):
        others = shutil.ignore_patterns("server", "locales", "__pycache__")
        copy = shutil.copytree(PACKAGE, tmp_path / str(number), ignore=others)
        if changed:
            (copy / changed).write_bytes((copy / changed).read_bytes() + b"\n")
        prints.add(fingerprint(copy))
    assert len(prints) == 4 and fingerprint(PACKAGE) in prints
    assert len({review_key(game) for game in (Game(seed=1), Game(seed=1), Game(seed=2), finished(Game(seed=1)))}) == 3


def test_the_command_prints_the_review_and_keeps_names_as_text(tmp_path):
    path = tmp_path / "game.durak"
    path.write_text(records.dumps(thrown_away(), players=["\x1b]0;x\x07[red]Anna", ""]), encoding="utf-8")
    text = CliRunner().invoke(app, ["review", str(path)], catch_exceptions=False).stdout
    assert "?]0;x?[red]Anna: 1 decision, 0 inaccuracies, 0 mistakes, 1 blunder" in text
    assert "Better was attack AS." in text and "This was a forced win" in text and "Seat 1: " in text
    data = json.loads(CliRunner().invoke(app, ["review", str(path), "--json"]).stdout)
    assert data["decisions"][0]["better"] == "attack AS"


def test_a_move_that_a_catch_took_back_is_not_judged():
    moves = "0 attack 6C, 1 cover 6C with 9D, 0 attack 9H, 0 catch 9D, 1 cover 6C with 7C"
    game = position("6C 9H AS", "7C 9D KH", moves=moves, cheating=True)
    assert [decision.number for decision in review(game).decisions] == [1, 5]


def test_a_game_without_moves_has_an_empty_review():
    assert describe(review(Game(seed=1)), ["A", "B"]) == "Nobody had a choice to make in this game."


def test_passing_over_a_swap_for_the_ace_is_marked():
    game = position("7C 6S 9D 9H 10D QH KD", "8C 8H 8D 10H JH AD", talon="AS", swap_trump=True)
    decision = judge(play(game, "0 attack 7C, 1 cover 7C with 8C").view(0), Move.parse("pass"), 0.2)
    assert (decision.mark, decision.better) == ("blunder", "swap 6S")


def test_a_swapped_trump_is_not_said_to_be_given_away():
    taking = position("6S 6C", "7D 8D", talon="AS", moves="0 attack 6C, 1 take", swap_trump=True)
    assert cause_for(taking.view(0), Move.parse("swap 6S"), Move.parse("pass")) is None
