"""What holds for every bot."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from durak import Game, bots
from tests.game.playing import finished, position, random_game, random_play, seats

EFFORT = 0.003


@pytest.mark.parametrize("name", bots.NAMES)
def test_it_plays_legally_under_any_rules_and_waits_only_out_of_turn(name):
    random, bot = Random(name), bots.create(name, seed=1, effort=EFFORT)
    for seed in range(25):
        for game in random_play(random_game(seed), seed):
            for seat in seats(game) if random.random() < 0.1 else ():
                move = bot.choose(game.view(seat))
                assert move in game.legal_moves(seat) or (move is None and seat != game.turn)


@pytest.mark.parametrize("name", bots.NAMES)
def test_with_a_seed_it_repeats_itself_also_beside_other_threads(name):
    def history(_):
        game, bot = Game("transfer", 3, seed=4), bots.create(name, seed=9, effort=EFFORT)
        while game.result is None:
            game.play(bot.choose(game.view(game.turn)))
        return game.history

    with ThreadPoolExecutor(2) as pool:
        assert len({history(0), *pool.map(history, range(3))}) == 1


@pytest.mark.parametrize("name", bots.NAMES)
def test_with_no_move_to_make_it_makes_none(name):
    game, bot = position("6C", "7C"), bots.create(name)
    assert [bot.choose(game.view(1)), bot.choose(game.view(None)), bot.choose(finished(game).view(0))] == [None] * 3


def test_bad_arguments_are_explained():
    with pytest.raises(ValueError, match="random, greedy, sampler, novice, casual, expert, master"):
        bots.create("grandmaster")
    for effort in (0, -1, float("nan"), float("inf"), "1"):
        with pytest.raises(ValueError, match="effort"):
            bots.create("master", effort=effort)


def test_the_bots_that_are_ready_at_once_load_no_compiler():
    program = """
import sys
from durak import Game, bots
game, ready = Game(seed=1), list(filter(bots.is_ready, bots.NAMES))
for name in ready:
    bots.create(name).choose(game.view(game.turn))
print(*ready, "numba" in sys.modules)
"""
    printed = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout
    assert printed.split() == ["random", "greedy", "novice", "casual", "False"]
