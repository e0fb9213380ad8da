import math
import random
from collections import Counter
from contextlib import suppress
from itertools import permutations

import pytest

from durak import Game, IllegalMove, records
from tests.game.playing import everything_about, finished, position, random_game, random_play, seats, text


@pytest.mark.parametrize("seed", range(120))
def test_a_sample_gives_the_same_view_and_could_have_been_played(seed):
    chance = random.Random(seed)
    for game in random_play(random_game(seed), seed):
        if len(game.history) > 300:
            break
        if chance.random() < 0.06 or game.result or not game.history:
            seat = chance.choice([None, *seats(game)])
            sample = game.view(seat).sample(seed)
            assert sample.view(seat) == game.view(seat)
            # Opening its record checks the deal and every move against the rules.
            assert everything_about(records.loads(records.dumps(sample)).game()) == everything_about(sample)


@pytest.mark.parametrize("seed", range(20))
def test_a_sample_of_a_game_from_a_position_plays_on_by_itself(seed):
    game = Game.from_position(
        "transfer", hands=["6C 9D 7H", "", "7C 8D AH", "KC 6S", ""], talon="", trump="S", attacker=0, trump_card="6S"
    )
    for _ in random_play(game, seed):
        view = game.view(0)
        finished(view.sample(seed), seed)
        assert view.sample(seed).view(0) == view


def test_a_seed_repeats_a_sample_whatever_the_hidden_cards_are():
    game = Game("classic", 3, seed=1)
    view, twin = game.view(0), game.view(0).sample(2).view(0)
    assert everything_about(view.sample(5)) == everything_about(twin.sample(5)) != everything_about(view.sample(6))
    random.seed(1)
    first, second = view.sample(), view.sample()
    random.seed(1)
    assert view.sample().hands == first.hands != second.hands


def test_every_deal_that_fits_is_as_likely_as_any_other():
    """Every order of the hidden cards is tried against the rules, and the samples are counted by whole deals."""
    moves = "0 attack 6C, 1 cover 6C with 7C, 0 pass, 1 attack 8D"

    def game_from(cards):
        hands = "6C 9C 10C JC QC KC", text(cards[:2])
        return position(*hands, talon=text([*cards[2:], "6S"]), moves=moves, hand_size=5)

    def deal_of(game):
        return game.rewound().hands, game.rewound().talon

    hidden = ["7C", "8D", "AC", "AD", "AH", "AS", "KS"]
    view, fitting = game_from(hidden).view(0), set()
    for cards in permutations(hidden):
        with suppress(IllegalMove):
            if (game := game_from(cards)).view(0) == view:
                fitting.add(deal_of(game))
    counts = Counter(deal_of(view.sample(seed)) for seed in range(10 * len(fitting)))
    assert len(fitting) == 5 * 120  # 8D was dealt or was one of four cards drawn, and the five others lie anyhow
    assert set(counts) <= fitting
    chi_squared = sum((counts[deal] - 10) ** 2 / 10 for deal in fitting)
    assert abs(chi_squared - len(fitting)) < 4 * math.sqrt(2 * len(fitting))
