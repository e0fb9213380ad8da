from collections import Counter
from random import Random

import numba
import pytest

from durak import Game, Rules, bots
from durak.bots.compiled.layout import MOVES, as_record, new
from durak.bots.compiled.rng import new_rng
from durak.bots.compiled.simulate import random_move
from tests.game.playing import position


def test_a_seed_repeats_itself():
    first, again, other = (bots.simulate("durok", players=4, games=200, policy="random", seed=n) for n in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize(("rules", "players", "losers"), [("classic", 2, 1), ("durok", 10, 1), ("transfer", 6, 3)])
@pytest.mark.parametrize("policy", ["random", "greedy"])
def test_every_game_is_a_loss_or_a_draw(rules, players, losers, policy):
    outcome = bots.simulate(rules, players=players, games=300, policy=policy, seed=1)
    assert len(outcome.losses) == players
    assert sum(outcome.losses) == losers * (300 - outcome.draws)
    assert min(outcome.losses) > 0


@pytest.mark.parametrize("policy", ["random", "greedy"])
def test_its_games_are_as_long_as_those_played_in_python(policy):
    rules, bot, moves = Rules.preset("transfer", lead="rank"), bots.create(policy, seed=1), 0
    for seed in range(150):
        game = Game(rules, 2, seed=seed)
        while game.result is None:
            game.play(bot.choose(game.view(game.turn)))
        moves += len(game.history)
    simulated = bots.simulate(rules, players=2, games=5000, policy=policy, seed=1)
    assert simulated.moves / 5000 == pytest.approx(moves / 150, rel=0.05)


@numba.njit
def drawn(state, moves, rng):
    return random_move(state, moves, rng)


@pytest.mark.parametrize(
    "game",
    [
        position("6C 6D 9H", "7C"),
        position("6C 6D 9H 9S", "7C 7D 8C 8D", preset="durok"),
        position("6C KD", "7C 8C 6S 9D", moves="0 attack 6C"),
        position("6C KD KH", "7C 6D 6S", moves="0 attack 6C", preset="transfer"),
        position("6C KD", "7C 6S", moves="0 attack 6C", preset="transfer", show_trump=True),
        position("6C KD KH QH", "7C 6D 6H", moves="0 attack 6C", preset="modern"),
        position("6S KD", "7C", talon="AS", swap_trump=True),
        position("6C 6D 7H KD", "7C 8C 6S", moves="0 attack 6C, 1 cover 6C with 7C"),
    ],
)
def test_the_random_policy_is_uniform_over_the_legal_moves(game):
    state, moves, rng, legal = as_record(game._state), new(MOVES), new_rng(Random(1)), game.legal_moves()
    counts = Counter(drawn(state, moves, rng) for _ in range(1000 * len(legal)))
    assert set(counts) == {move._code for move in legal}
    assert 880 < min(counts.values()) <= max(counts.values()) < 1120


def test_bad_arguments_are_explained():
    with pytest.raises(ValueError, match="random, greedy"):
        bots.simulate("classic", policy="master")
    with pytest.raises(ValueError, match="number of games"):
        bots.simulate("classic", games=-1)
    with pytest.raises(ValueError, match="need 42 cards"):
        bots.simulate("classic", players=7)
