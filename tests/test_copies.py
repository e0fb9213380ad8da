"""A copy or a pickle of anything public goes on like the original, and leaves it alone."""

import copy
import pickle

import numpy as np
import pytest

from durak import Game, arena, bots, env, game, records
from tests.game.playing import finished

every_way = pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))])


def step_batch(games):
    return [array.tolist() for array in games.step(games.random_actions())]


def step_table(table):
    seen, _, over, _, _ = table.last()
    table.reset() if over else table.step(seen["action_mask"].argmax())
    return table.last()[0]["observation"].tolist()


def step_single(table):
    observation, _, over, _, _ = table.step(table.action_masks().argmax())
    return (table.reset()[0] if over else observation).tolist()


def seeded(table):
    table.reset(seed=1)
    return table


def choose(bot):
    return bot.choose(Game(seed=1).view(Game(seed=1).turn))


@every_way
@pytest.mark.parametrize(
    ("make", "step"),
    [
        (lambda: env.batch(games=2, seed=1), step_batch),
        (lambda: env.batch(games=2, seed=1, opponent="random"), step_batch),
        (lambda: seeded(env.env()), step_table),
        (lambda: seeded(env.single(opponent="novice")), step_single),
        (lambda: bots.create("random", seed=1), choose),
        (lambda: bots.create("casual", seed=1), choose),
    ],
    ids=["batch", "batch with an opponent", "env", "single", "random", "casual"],
)
def test_what_is_stepped_goes_on_alike(duplicate, make, step):
    original = make()
    step(original)
    other = duplicate(original)
    futures = [[step(each) for _ in range(120)] for each in (other, original)]
    assert futures[0] == futures[1]
    assert any(seen != futures[0][0] for seen in futures[0])


@every_way
def test_tables_results_and_records_stay_equal(duplicate):
    for table in game.OPTIONS, game.PRESETS, game.USUAL_PLAYERS, game.REFUSALS, env.SECTIONS:
        assert duplicate(table) == table
    results = arena.run(["greedy", "random"], games=2, seed=1)
    assert duplicate(results).to_dict() == results.to_dict()
    record = records.loads(records.dumps(finished(Game(seed=1))))
    assert duplicate(record).game().view(0) == record.game().view(0)
    step = env.batch(games=2).reset()
    assert np.array_equal(duplicate(step).observations, step.observations)
