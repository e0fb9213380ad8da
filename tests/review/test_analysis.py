import time
from statistics import stdev

import pytest

from durak import Game, Rules, View
from durak.game.cards import CARDS
from durak.review import analyse
from durak.review.analysis import MOST_MOVES, advice_on
from tests.game.playing import play, position

QUICK = {"seed": 1, "effort": 0.05}
DECK = [str(card) for card in CARDS[-36:]]


def endgame(others, forgotten=(), hand="6C AS", **more):
    """Against 7C alone the ace wins and the six loses. Against 7D alone both win."""
    discards = [card for card in DECK if card not in (*hand.split(), *others.split(), *forgotten)]
    sizes = [len(hand.split()), len(others.split())]
    return View.from_position(
        "classic", hand=hand, trump="S", hand_sizes=sizes, talon_size=0, attacker=0, discards=discards, **more
    )


def by_move(advice):
    return {str(each.move): each for each in advice}


@pytest.mark.parametrize(("preset", "players"), [("classic", 2), ("transfer", 4), ("durok", 3), ("modern", 2)])
def test_every_legal_move_is_listed_best_first_and_a_seed_repeats_it(preset, players):
    game = Game(preset, players, seed=2)
    for _ in range(3):
        view = game.view(game.turn)
        advice = analyse(view, **QUICK)
        assert sorted(str(each.move) for each in advice) == sorted(map(str, view.legal_moves))
        chances = [each.chance for each in advice]
        assert chances == sorted(chances, reverse=True) and 0 <= chances[-1] <= chances[0] <= 1
        assert all(each.error > 0 and not each.forced for each in advice)
        assert advice == analyse(view, **QUICK)
        game.play(advice[0].move)


def test_an_endgame_with_no_unknown_card_is_proved():
    everything_else = [card for card in DECK if card not in ("6C", "AS", "7C")]
    for view in endgame("7C"), endgame("7C", everything_else, known={1: "7C"}):
        advice = [(str(each.move), each.chance, each.error, each.forced, each.close) for each in analyse(view, **QUICK)]
        assert advice == [("attack AS", 1, 0, "win", False), ("attack 6C", 0, 0, "loss", False)]


def test_a_forgotten_discard_is_never_taken_as_known():
    """The other card is 7C or 7D, so the six is an even bet. Any one guess would call it won or lost."""
    for seed in range(3):
        advice = by_move(analyse(endgame("7C", forgotten=["7D"]), seed=seed, effort=0.3))
        assert not any(each.forced for each in advice.values())
        assert 0.3 < advice["attack 6C"].chance < 0.7 and advice["attack 6C"].error > 0
        assert advice["attack AS"].chance > 0.95


def test_the_error_is_as_large_as_the_spread_between_seeds():
    view = View.from_position(
        "classic", hand="7C 9H KS QD JS 10C", trump="H", trump_card="6H", hand_sizes=[6, 5], talon_size=8, attacker=1,
        table=[("8D", None)],
    )  # fmt: skip
    takes = [by_move(analyse(view, seed=seed, effort=0.1))["take"] for seed in range(12)]
    assert 0.4 < stdev(each.chance for each in takes) / (sum(each.error for each in takes) / 12) < 2


def test_moves_that_differ_only_in_a_plain_suit_have_one_chance():
    view = View.from_position(
        "classic", hand="6C 6D AC AD KS AS", trump="S", trump_card="7S", hand_sizes=[6, 6], talon_size=10, attacker=0
    )
    advice = by_move(analyse(view, seed=1, effort=0.5))
    assert advice["attack 6C"].chance == advice["attack 6D"].chance
    assert advice["attack 6C"].close and advice["attack 6D"].close and not advice["attack AS"].close


@pytest.mark.parametrize("exchange", [str.maketrans("CD", "DC"), str.maketrans("HS", "SH")])
def test_the_names_of_the_suits_change_no_figure(exchange):
    def advice(names):
        hand, trump_card, known, lead = (cards.translate(names) for cards in ("7C 9H KS QD JS 10C", "6H", "AD", "8S"))
        view = View.from_position(
            "transfer", hand=hand, trump=trump_card[-1], trump_card=trump_card, hand_sizes=[6, 5], talon_size=12,
            attacker=1, table=[(lead, None)], known={1: known},
        )  # fmt: skip
        return {str(each.move).translate(names): each.chance for each in analyse(view, **QUICK)}

    assert advice({}) == advice(exchange)


def test_with_one_card_in_the_talon_two_players_hide_nothing():
    game = position("6C 7D 8H 9C 10D AS", "7C 8D 9H 10C JD QH", talon="6S")
    assert all(each.forced for each in analyse(game.view(0), seed=1))
    three = position("6C 7D AS", "7C 8D 9H", "10C JD QH", talon="6S")
    assert not any(each.forced for each in analyse(three.view(0), **QUICK))


def test_at_a_table_with_cheating_advice_is_honest_and_takes_a_false_card_as_true():
    game = position("6C 9H AS", "7C 9D KH", moves="0 attack 6C, 1 cover 6C with 9D", cheating=True)
    assert set(by_move(analyse(game.view(0), **QUICK))) == {"attack 9H", "pass"}
    play(game, "0 attack 9H, 1 take, 0 attack AS")
    assert game.view(1).last_look and list(by_move(analyse(game.view(1), **QUICK))) == ["pass"]


def test_out_of_turn_waiting_is_a_choice_and_with_no_move_there_is_no_advice():
    game = Game.from_position("durok", hands=["6C 6D 9H", "7C 8D KH"], talon="", trump="S", attacker=0)
    assert analyse(game.view(1), **QUICK) == []
    game.play("attack 6C")
    assert {each.move for each in analyse(game.view(0), **QUICK)} == {*game.legal_moves(0), None}


def test_thousands_of_leads_are_cut_to_the_likeliest_and_a_deadline_still_gets_an_answer():
    rules = Rules.preset("durok", deck=52, lead="sets")
    view = View.from_position(rules, hand=CARDS[:26], trump="S", hand_sizes=[26, 20], talon_size=0, attacker=0)
    moves = {each.move for each in advice_on(view, 1, effort=1e6, deadline=time.monotonic())}
    assert len(view.legal_moves) > 500 and len(moves) == MOST_MOVES and moves < set(view.legal_moves)


@pytest.mark.parametrize(
    ("seat", "options", "message"), [(None, {}, "spectator"), (0, {"effort": 0}, "effort"), (0, {"seed": "a"}, "seed")]
)
def test_bad_arguments_are_named(seat, options, message):
    with pytest.raises(ValueError, match=message):
        analyse(Game(seed=1, attacker=0).view(seat), **options)
