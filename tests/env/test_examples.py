import numpy as np
import pytest

from durak import Game, Rules, bots, env, records
from durak.env import SECTIONS
from tests.game.playing import finished, position, random_game


@pytest.mark.parametrize(("rules", "players"), [("classic", 2), ("modern", 3), ("durok", 4)])
def test_a_records_examples_are_what_the_environment_showed_and_was_told(rules, players):
    table, steps, bot = env.env(rules, players), [], bots.create("random", seed=1)
    table.reset(seed=1)
    while table.game.result is None:
        view = table.game.view(int(table.agent_selection[-1]))
        for action in env.to_actions(view, bot.choose(view)):
            seen = table.last()[0]
            steps.append((table.agent_selection, seen["observation"].tolist(), seen["action_mask"].tolist(), action))
            table.step(action)
    record = records.loads(records.dumps(table.game))
    for seats, agents in (None, table.possible_agents), ([1], ["player_1"]):
        found = [(row.tolist(), mask.tolist(), action) for row, mask, action in env.examples(record, seats)]
        assert found == [step[1:] for step in steps if step[0] in agents]


@pytest.mark.parametrize("seed", range(4))
def test_moves_made_in_any_order_give_only_allowed_actions(seed):
    record = records.loads(records.dumps(finished(random_game(seed), seed)))
    assert {mask[action] for _, mask, action in env.examples(record)} == {1}


def test_a_move_made_in_a_persons_place_is_no_example():
    game = position("6C 9D", "7C 8D", moves="0 attack 6C, 1 take, 0 pass")
    record = records.loads(records.dumps(game, clock_moves=[2]))
    assert [action for _, _, action in env.examples(record)] == [16, 417]


def test_the_sections_cover_an_observation_in_order():
    assert [place for part in SECTIONS.values() for place in range(part.start, part.stop)] == [*range(1101)]
    row = env.observe(position("6C 9D", "7C", talon="AS").view(0))
    assert [np.flatnonzero(row[SECTIONS[name]]).tolist() for name in ("hand", "face_up")] == [[16, 29], [51]]
    assert (SECTIONS["trumps"], SECTIONS["shown"].start) == (slice(364, 416), 1044)


def test_every_way_in_refuses_cheating_and_says_why():
    rules = Rules(cheating=True)
    view, record = Game(rules).view(0), records.loads(records.dumps(Game(rules)))
    calls = [lambda make=make: make(rules) for make in (env.env, env.single, env.batch, env.sizes)]
    for call in [*calls, lambda: env.observe(view), lambda: next(env.examples(record))]:
        with pytest.raises(ValueError, match="would never overlook a false one"):
            call()


def test_in_a_batch_greedy_plays_the_other_seats_as_it_does_elsewhere():
    games, rewards = env.batch("modern", 3, games=64, seed=1, opponent="greedy"), []
    while len(rewards) < 1000:
        step = games.step(games.random_actions())
        assert not step.seats.any()
        rewards += step.rewards[step.done, 0].tolist()
    table, lost = env.single("modern", 3), 0
    for seed in range(40):
        (_, info), over, random = table.reset(seed=seed), False, np.random.default_rng(seed)
        while not over:
            _, reward, over, _, info = table.step(random.choice(np.flatnonzero(info["action_mask"])))
        lost += reward < 0
    assert np.mean(np.less(rewards, 0)) == pytest.approx(lost / 40, abs=0.12)


def test_a_batch_takes_only_the_bots_that_run_in_compiled_code():
    with pytest.raises(ValueError, match="Choose from None, random, greedy"):
        env.batch(opponent="master")
