"""The search late in a game, where playouts learn from each other."""

from random import Random

import numpy as np
import pytest

from durak import Game, Rules
from durak.bots.base import as_move, options_of
from durak.bots.choices import REWARD, SCORE, value_of
from durak.bots.search import Search, SearchSettings
from durak.game.cards import CARDS
from tests.bots.minimax import minimax_after
from tests.game.playing import play, position


def late_game(seed, sizes, talon_size, preset="classic"):
    cards = Random(seed).sample(CARDS[16:], sum(sizes) + talon_size)
    hands = [[cards.pop() for _ in range(size)] for size in sizes]
    trump = cards[-1].suit if cards else "S"
    return Game.from_position(Rules.preset(preset), hands=hands, talon=cards, trump=trump, attacker=0)


def scores_of(game, deals, uses_tree=True):
    view = game.view(0)
    search = Search(view, 0, SearchSettings(uses_tree=uses_tree, margin=0), options_of(view), Random(1))
    search.add_deals(deals, 10**9)
    return search.scores


def test_with_only_the_face_up_card_left_it_finds_the_values_that_plain_playouts_miss():
    wrong = {True: 0, False: 0}
    for seed in range(40):
        game, seen = late_game(seed, (3, 3), 1), {}
        exact = [minimax_after(game, 0, as_move(move), 0, seen) / 2 for move in options_of(game.view(0))]
        for uses_tree in wrong:
            found = np.median(scores_of(game, 900, uses_tree)[300:], axis=0)
            wrong[uses_tree] += (found != exact).sum()
    assert wrong[True] == 0 < wrong[False]


@pytest.mark.parametrize(
    ("sizes", "talon_size", "preset"), [((4, 4), 3, "classic"), ((3, 3, 3), 0, "modern"), ((3, 3, 3, 3), 2, "transfer")]
)
def test_a_search_learns_nothing_from_the_one_before(sizes, talon_size, preset):
    games = [late_game(seed, sizes, talon_size, preset) for seed in range(4)]
    first = [scores_of(game, 200) for game in games]
    assert any(len(np.unique(scores)) > 1 for scores in first)
    for game, scores in zip(games, first, strict=True):
        assert np.array_equal(scores_of(game, 200), scores)


def test_among_several_sides_an_earlier_place_is_worth_more_and_the_durak_gets_nothing():
    game = position("6C", "7C 8D 9D", "6D 10D", moves="0 attack 6C, 1 cover 6C with 7C, 2 pass, 1 attack 8D")
    play(game, "2 cover 8D with 10D, 1 pass, 2 attack 6D, 1 take")
    assert game.result.places == (1, 3, 2)
    assert [value_of(game._state, 0b10, seat, REWARD) for seat in range(3)] == [1, 0, 0.75]
    assert [value_of(game._state, 0b10, seat, SCORE) for seat in range(3)] == [1, 0, 1]
