"""The two moves that put no card on the table."""

import pickle

import pytest

from durak import Move
from tests.game.playing import everything_about, play, position, text


def can_swap():
    return position("6S 9D", "7C 8D", talon="10C JC AS", swap_trump=True)


def test_a_swap_changes_the_trump_card_and_the_talon_and_everyone_knows_the_card_taken():
    game = play(can_swap(), "0 swap 6S")
    view = game.view(1)
    assert (str(game.trump_card), str(view.trump_card), text(game.talon)) == ("6S", "6S", "10C JC 6S")
    assert [text(cards) for cards in view.known] == ["AS", ""]


def test_a_swap_before_the_lead_ends_no_bout():
    game = play(can_swap(), "0 swap 6S")
    assert (game.bout, game.turn, game.table, game.last_bout) == (1, 0, (), None)
    play(game, "0 attack 9D, 1 take, 0 pass")
    assert [(str(attack), cover) for attack, cover in game.last_bout.table] == [("9D", None)]


def test_a_swap_leaves_copies_and_the_start_alone():
    game = can_swap()
    copy, before = game.copy(), everything_about(game)
    play(game, "0 swap 6S")
    assert everything_about(copy) == everything_about(game.rewound()) == before
    assert everything_about(pickle.loads(pickle.dumps(game))) == everything_about(game)


def test_a_shown_card_is_known_and_not_on_the_table_and_can_still_be_swapped():
    options = {"transfer": True, "show_trump": True, "swap_trump": True}
    game = position(
        "6C 9D", "6S 8D", talon="7H 8H 9H 10H JH QH KH AH 9C 10C AS", moves="0 attack 6C, 1 show 6S", **options
    )
    assert ([text(cards) for cards in game.view(None).known], len(game.table)) == (["", "6S"], 1)
    assert Move.parse("swap 6S") in play(game, "0 take").legal_moves(1)


@pytest.mark.parametrize("move", ["show", "swap", "show 6S 6H", "swap 6S 7S"])
def test_each_names_exactly_one_card(move):
    with pytest.raises(ValueError, match="Write it like"):
        Move.parse(move)
