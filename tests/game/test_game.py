"""`Game` and `View` as Python objects."""

import copy
import json
import pickle
import subprocess
import sys
from itertools import islice

import numpy as np
import pytest

from durak import Game, View
from tests.game.playing import everything_about, finished, play, position, random_game, random_play, text


def pickled(thing):
    return pickle.loads(pickle.dumps(thing))


def midway(seed):
    *_, game = islice(random_play(random_game(seed), seed), 25)
    return game


@pytest.mark.parametrize("duplicate", [Game.copy, copy.copy, copy.deepcopy, pickled])
def test_a_copy_plays_on_alike_and_leaves_the_original_alone(duplicate):
    for game in map(midway, range(15)):
        before = everything_about(game)
        game.legal_moves()
        other = finished(duplicate(game))
        assert everything_about(game) == before
        assert everything_about(finished(game)) == everything_about(other)


@pytest.mark.parametrize("duplicate", [copy.deepcopy, pickled])
def test_a_move_that_was_copied_along_with_its_game_can_be_played(duplicate):
    game = Game(seed=1)
    other, moves = duplicate((game, game.legal_moves()))
    other.play(moves[0])
    game.play(moves[0])
    assert other.history == game.history == ((game.attacker, moves[0]),)


def test_a_view_is_an_immutable_snapshot_that_can_cross_processes():
    game = midway(1)
    view = game.view(0)
    saved = pickled(view)
    assert finished(game).view(0) != view
    assert {view, saved} == {view}
    with pytest.raises(AttributeError):
        view.hand = ()


def test_a_spectator_has_no_hand_and_no_moves():
    view = Game(seed=1).view(None)
    assert (view.seat, view.hand, view.legal_moves, view.hand_sizes, view.talon_size) == (None, (), (), (6, 6), 24)


@pytest.mark.parametrize("name", ["hands", "talon", "table", "trump", "turn", "history"])
def test_the_position_is_read_only(name):
    game = midway(2)
    hash(getattr(game, name))  # so nothing in it can be changed
    with pytest.raises(AttributeError):
        setattr(game, name, None)


def test_the_table_keeps_the_order_of_play_and_the_last_bout_remembers_it():
    game = position("9H 9C 6D", "9D KC 7D", "JC QC AD", preset="transfer")
    play(game, "0 attack 9H, 1 transfer 9D, 0 attack 9C, 2 cover 9C with JC")
    table = game.table
    assert [(str(attack), cover and str(cover)) for attack, cover in table] == [
        ("9H", None),
        ("9D", None),
        ("9C", "JC"),
    ]
    assert game.last_bout is None
    bout = play(game, "2 take").last_bout
    assert (bout.table, bout.attacker, bout.defender, bout.taken, game.table, game.bout) == (table, 1, 2, True, (), 2)
    assert not play(game, "0 attack 6D, 1 cover 6D with 7D, 2 pass").last_bout.taken


@pytest.mark.parametrize("seat", [-1, 2, 1.0, "0", True, [0]])
def test_a_bad_seat_is_refused_everywhere(seat):
    game = position("6C", "7C")
    calls = [game.view, game.legal_moves, lambda seat: game.play("attack 6C", seat)]
    calls += [lambda seat: Game(dealer=seat), lambda seat: Game(attacker=seat)]
    for call in calls:
        with pytest.raises(ValueError, match="must be a number from 0 to 1"):
            call(seat)


@pytest.mark.parametrize("seed", ["7", 1.5, [7], True])
def test_a_bad_seed_is_refused(seed):
    with pytest.raises(ValueError, match="A seed is a whole number"):
        Game(seed=seed)


@pytest.mark.parametrize("move", [None, 0, ("attack", "6C")])
def test_what_is_neither_a_move_nor_text_is_refused(move):
    game = position("6C", "7C")
    game.legal_moves()
    with pytest.raises(ValueError, match="written as text"):
        game.play(move)


def test_numpy_integers_serve_as_numbers_and_do_not_come_back_out():
    one, three = np.int64(1), np.uint8(3)
    game = Game("classic", three, seed=three, dealer=one, attacker=one)
    game.play(game.legal_moves(one)[0], one)
    assert game.deck == Game("classic", 3, seed=3).deck
    assert json.dumps([game.dealer, game.attacker, game.turn, game.view(one).seat, game.history[0].seat]) == (
        "[1, 1, 2, 1, 1]"
    )


def test_a_game_prints_every_hand_and_a_view_only_what_it_knows():
    game = position("6C 6D 9H", "7C 8D", "JD QD", talon="AC AS", moves="0 attack 6C, 1 cover 6C with 7C, 0 attack 6D")
    assert str(game).splitlines() == [
        "Bout 1, trumps spades, 2 in the talon, ending with AS, 27 discarded",
        "  0 attacks  9H",
        "> 1 defends  8D",
        "  2          JD QD",
        "Table: 6C/7C 6D (limit 2)",
    ]
    game.play("take")
    assert str(game.view(2)).splitlines()[1:4] == [
        "  0 defends  AS ? ?",
        "  1          6C 6D 7C ?",
        "> 2 attacks  JD QD",
    ]


@pytest.mark.parametrize(
    ("hands", "answer", "verdict"),
    [
        (["6C", "7C"], "take", "Seat 1 is the durak"),
        (["6C", "7C"], "cover 6C with 7C", "A draw"),
        (["6C", "7C", "", ""], "take", "Seats 1 and 3 lose"),
    ],
)
def test_a_finished_game_prints_its_result(hands, answer, verdict):
    assert str(position(*hands, moves=f"0 attack 6C, 1 {answer}", teams=True)).splitlines()[-1] == verdict


def test_a_games_repr_names_no_card():
    game = Game("durok", seed=1)
    assert repr(game) == "<Game durok, 5 players, 0 moves>"


def test_importing_durak_loads_neither_numba_nor_numpy_nor_the_server():
    program = """
import sys
before = set(sys.modules)
from durak import Game, bots
game = Game()
game.play(bots.create("greedy").choose(game.view(game.turn)))
print(*set(sys.modules) - before)
"""
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout.split()
    assert {name.partition(".")[0] for name in loaded} - set(sys.stdlib_module_names) == {"durak"}
    assert "durak.server" not in loaded


def test_in_finds_a_move_or_a_card_by_its_text():
    game = position("6C 9H", "7C 8D", moves="0 attack 6C")
    for view in game.view(1), View.from_dict(game.view(1).to_dict()), pickled(game.view(1)):
        assert all(typed in view.legal_moves for typed in ("take", " Take", "cover 6♣ with 7♣"))
        assert ("pass" in view.legal_moves, "7c" in view.hand, "9H" in view.hand) == (False, True, False)
    assert "take" in game.legal_moves()
    with pytest.raises(ValueError, match="'tkae' is not a move"):
        assert "tkae" in game.legal_moves()


def test_the_unseen_cards_are_those_of_the_talon_and_the_other_hands_that_were_never_shown():
    game = position("6C 9H KD", "7D 8D", talon="10C JC QC KC AC 7S AS", moves="0 attack 6C")
    assert text(game.view(0).unseen) == "7D 7S 8D 10C JC QC KC AC"
    play(game, "1 take, 0 pass")
    assert text(game.view(0).unseen) == "7D 7S 8D AC"
    assert len(game.view(None).unseen) == 4 + 6
