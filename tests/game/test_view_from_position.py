import random
from dataclasses import fields, replace

import pytest

from durak import Card, Game, IllegalMove, Rules, View, bots
from durak.game.cards import cards_in
from tests.game.playing import finished, random_game, random_play, seats, text

USUAL = {"hand": "7C 9H KS", "trump": "H", "hand_sizes": [3, 4], "talon_size": 0, "attacker": 1}
DRAWN = {"hand": "7C 9H KS KD KC KH", "hand_sizes": [6, 6], "talon_size": 10, "trump_card": "6H"}
SHOWING = Rules.preset("classic", transfer=True, show_trump=True)


def view_of(rules="classic", **changes):
    return View.from_position(rules, **USUAL | changes)


def retold(view, discards):
    names = ("seat", "hand", "trump", "hand_sizes", "talon_size", "attacker", "table", "taking", "passed", "known")
    given = {name: getattr(view, name) for name in names}
    shown = cards_in(view._bookkeeping.shown_this_bout)
    return View.from_position(view.rules, **given, trump_card=view.trump_card, discards=discards, shown=shown)


@pytest.mark.parametrize("seed", range(150))
def test_any_position_of_a_real_game_can_be_entered_and_sampled(seed):
    chance = random.Random(seed)
    for game in random_play(random_game(seed), seed):
        if game.result or len(game.history) > 300:
            break
        # Where a partner plays for a seat that is out, the attacker alone does not say who defends.
        if chance.random() > 0.1 or (game.out and game.rules.has_teams(len(game.hands))):
            continue
        real = game.view(chance.choice(seats(game)))
        view = retold(real, [card for card in real.discards if chance.random() < 0.5])
        for name in ("hand", "hand_sizes", "known", "trump_card", "attacker", "defender", "taking", "passed", "limit"):
            assert getattr(view, name) == getattr(real, name), name
        assert set(view.table) == set(real.table)
        # A thrower who went out in this bout still decides who else is near enough to throw.
        if not real.out or real.rules.throwers == "all":
            assert view.turn == real.turn
            # A position does not say whether the lowest trump has been on the table, or this is the first bout.
            if not real.rules.swap_trump and real.rules.first_bout_transfer:
                assert view.legal_moves == real.legal_moves
        sample = view.sample(seed)
        assert replace(sample.view(view.seat), discards=view.discards) == view
        assert set(view.discards) <= set(sample.view(None).discards)
        assert len(sample.view(None).discards) == len(real.discards)
        assert View.from_dict(view.to_dict()) == view


def test_forgotten_discards_are_dealt_like_any_unseen_card():
    view = view_of(discards="6C 6D", known={1: "AS"}, trump_card="6H")
    held = [view.sample(seed).hands[1] for seed in range(2000)]
    assert all(Card.parse("AS") in hand and Card.parse("6C") not in hand for hand in held)
    for card in "6H", "AH":  # three of the 30 unseen cards are in that hand
        assert sum(Card.parse(card) in hand for hand in held) / 2000 == pytest.approx(0.1, abs=0.025)
    assert finished(view.sample(1)).result


def test_a_view_says_nothing_of_the_cards_that_were_filled_in():
    view = view_of(**DRAWN | {"hand": "7C 9H KS KD KC", "hand_sizes": [5, 4]}, table=[("6C", "8C"), ("8D", None)])
    named = {word.strip("'),") for field in fields(View) for word in repr(getattr(view, field.name)).split("'")}
    assert {word for word in named if word[-1:] in "CDHS" and 2 <= len(word) <= 3} == {
        *("7C", "9H", "KS", "KD", "KC", "6H", "6C", "8C", "8D")
    }


def test_a_trump_that_was_shown_is_known_and_is_not_shown_again():
    theirs = view_of(SHOWING, table=[("7D", None)], shown="7H")
    assert (text(theirs.history), text(theirs.known[1])) == ("0 attack 7D 1 show 7H", "7H")
    table = [("9D", None), ("9C", None)]
    fresh, again = (text(view_of(SHOWING, table=table, shown=shown).legal_moves) for shown in ("", "9H"))
    assert "show 9H" in fresh and again == fresh.replace(" show 9H", "")


@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_real_bout_with_a_shown_trump_can_be_entered(players):
    rules, found = Rules.preset("transfer", show_trump=True, teams=False), 0
    for seed in range(6):
        game, chance = Game(rules, players, seed=seed), random.Random(seed)
        while game.talon:
            if (real := game.view(game.turn))._bookkeeping.shown_this_bout:
                assert retold(real, real.discards).legal_moves == real.legal_moves
                found += 1
            transfers = [move for move in real.legal_moves if move.kind in ("show", "transfer")]
            game.play(chance.choice(transfers or real.legal_moves))
    assert found >= 10


def test_the_cards_on_the_table_are_put_down_to_the_hands_that_lack_them():
    view = view_of(**DRAWN | {"hand_sizes": [6, 5, 5, 5]}, table=[("6C", "8C"), ("8D", None)])
    assert text(view.history) == "1 attack 6C 2 cover 6C with 8C 1 pass 3 attack 8D"


def test_a_table_can_be_listed_in_any_order():
    view = view_of(table=[("8D", None), ("6C", "8C")])
    assert text(view.history) == "1 attack 6C 0 cover 6C with 8C 1 attack 8D"


@pytest.mark.parametrize("name", ["greedy", "novice", "casual", "sampler", "master"])
def test_a_built_in_bot_plays_from_a_position(name):
    for changes in {}, DRAWN | {"known": ["", "AS"]}:
        view = view_of(table=[("6C", None)], **changes)
        assert bots.create(name, seed=1, effort=0.05).choose(view) in view.legal_moves


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"hand": "7C 9H"}, "The hand has 2 cards, but the hand size of seat 0 is 3"),
        ({"discards": "7C"}, "7C is listed twice"),
        ({"discards": "2C"}, "2C is not in the deck of 36"),
        ({"known": {0: "AS"}}, "AS is known to be in the hand of seat 0, but that hand lacks it"),
        ({"known": ["", "AS AH AD AC QS"]}, "Seat 1 holds 4 cards, so 5 of them can't be known"),
        ({"known": [""]}, "known needs 2 entries"),
        ({"talon_size": 30, "trump_card": "6H"}, "make 37, but the deck has 36"),
        ({"talon_size": 3}, "name it as the trump card"),
        ({"talon_size": 3, "trump_card": "6S"}, "6S names trumps, so they can't be H"),
        ({"talon_size": -1}, "The talon's size is a number from 0 to 52, not -1"),
        ({"hand_sizes": "3 4"}, "hand_sizes is a list"),
        ({"hand_sizes": [3]}, "2 to 10 players, not 1"),
        ({"hand_sizes": [3, 0]}, "at least two sides"),
        ({"hand_sizes": [3, 4, 0], "talon_size": 2, "trump_card": "6H"}, "Seat 2 has no cards"),
        ({"hand_sizes": [3, 3], "talon_size": 24, "trump_card": "6H"}, "Seat 0 has too few cards: .* up to 6"),
        (DRAWN | {"hand_sizes": [6, 4], "table": [("6C", None)]}, "Seat 1 has too few cards"),
        (DRAWN | {"hand_sizes": [6, 6, 5], "attacker": 0, "table": [("6C", None)]}, "Seat 2 has too few cards"),
        ({"table": [("7D", None)], "shown": "7H"}, "7H can't have been shown"),
        ({"rules": SHOWING, "shown": "7H"}, "7H can't have been shown"),
        ({"rules": SHOWING, "table": [("7D", None)], "shown": "7S"}, "7S can't have been shown"),
        ({"rules": SHOWING, "table": [("7D", None)], "shown": "7H", "discards": "7H"}, "7H can't have been shown"),
        ({"rules": SHOWING, "table": [("9D", None)], "shown": "9H"}, "9H can't have been shown"),
        ({"attacker": 2}, "The attacker must be a number from 0 to 1"),
        ({"taking": True}, "The table is empty, so nobody can have said take"),
        ({"table": ["6C"]}, "The table holds pairs"),
        ({"table": [("8C", "6C")]}, "6C does not beat 8C"),
        ({"table": [("6C", "8C")], "taking": True}, "Every attack card is covered"),
        ({"table": [("6C", "8C"), ("JD", None)]}, "Only a rank that is on the table can be thrown in, and JD"),
        ({"table": [("6C", None), ("6D", None)]}, "Seat 1 can't have played 'attack 6D'. The defender has to answer"),
        ({"table": [(f"6{suit}", None) for suit in "CDHS"], "taking": True}, "the limit of this bout is 3"),
        ({"table": [("6C", "8C")], "passed": [1]}, "The bout would have ended when seat 1 played 'pass'"),
        ({"table": [("6C", "8C")], "passed": [0]}, "The defender does not pass"),
        ({"rules": "durok", "table": [("6C", None)], "hand_sizes": [3, 0]}, "The game would have ended"),
    ],
)
def test_an_impossible_position_names_what_is_wrong(changes, message):
    with pytest.raises(ValueError, match=message) as error:
        view_of(**changes)
    assert not isinstance(error.value, IllegalMove)


def test_the_search_for_a_table_that_cannot_be_laid_is_bounded():
    table = [("2C", "3C"), ("2D", "3D"), ("2S", "3S"), ("2H", "3H"), ("9C", None)]
    rules = Rules.preset("durok", transfer=True, throw_in_order="turns")
    with pytest.raises(ValueError, match="9C matches none"):
        view_of(rules, hand_sizes=[3, 4, 0, 0, 0, 0, 1, 1, 1, 1], attacker=9, table=table)
