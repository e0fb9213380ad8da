from random import Random

import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from durak import Game, View, arena, bots
from durak.env import PolicyBot, env, mask, observe, single, to_actions, to_move
from durak.game import PRESETS, USUAL_PLAYERS
from tests.game.playing import position, random_game, random_play, seats

TABLES = [(name, players) for name in PRESETS for players in {USUAL_PLAYERS[name], 4}]


def first_allowed(observation, allowed):
    return allowed.argmax()


@pytest.mark.parametrize(("rules", "players"), TABLES)
def test_a_view_gives_the_environments_own_arrays_at_every_step(rules, players):
    table, chance, draft = env(rules, players), Random(1), []
    table.reset(seed=1)
    for agent in table.agent_iter(150):
        seen, _, over, _, _ = table.last()
        view = View.from_dict(table.game.view(int(agent[-1])).to_dict())
        assert np.array_equal(observe(view, draft), seen["observation"])
        assert np.array_equal(mask(view, draft), seen["action_mask"])
        action = None if over else chance.choice(np.flatnonzero(seen["action_mask"]))
        table.step(action)
        drafting = not over and len(table.game.history) == len(view.history) and action != 418
        draft = [*draft, action] if drafting else []


@pytest.mark.parametrize("seed", range(30))
def test_every_move_has_actions_that_make_it(seed):
    for game in random_play(random_game(seed), seed):
        if len(game.history) > 40:
            break
        for view in map(game.view, seats(game)):
            if mask(view).any():
                for move in [*view.legal_moves[-8:], *([] if view.seat == view.turn else [None])]:
                    assert to_move(view, to_actions(view, move)) == move


def test_actions_that_make_no_move_are_refused():
    view = position("6C 6D 7H", "7C 8D", lead="rank").view(0)
    for convert, message in [
        (lambda: to_move(view, [16]), "End a draft with the action 419"),
        (lambda: to_move(view, [16, 22]), r"Its mask allows \[17, 419\]"),
        (lambda: to_actions(view, "take"), "does not offer seat 0 'take'"),
        (lambda: to_actions(view, None), "'wait'"),
        (lambda: observe(Game().view(None)), "a player's view"),
        (lambda: PolicyBot(lambda *_: 0).choose(view), "can't take the action 0"),
    ]:
        with pytest.raises(ValueError, match=message):
            convert()


@pytest.mark.parametrize(("rules", "players"), TABLES)
def test_a_policy_plays_the_same_game_as_a_bot_and_as_an_agent(rules, players):
    def policy(observation, allowed):
        return np.flatnonzero(allowed)[int(observation @ np.arange(len(observation))) % allowed.sum()]

    table, bot = env(rules, players), PolicyBot(policy)
    table.reset(seed=2)
    for agent in table.agent_iter(60):
        view, draft = table.game.view(int(agent[-1])), []
        if view.result:
            break
        while not draft or (len(table.game.history) == len(view.history) and draft[-1] != 418):
            draft.append(policy(*table.last()[0].values()))
            table.step(draft[-1])
        assert bot.choose(view) == to_move(view, draft)


def test_a_policy_enters_the_arena():
    assert arena.run([PolicyBot(first_allowed), "random"], "durok", 3, games=6, seed=1).to_dict()["games"] == 6


@pytest.mark.parametrize(("rules", "players"), TABLES)
def test_the_single_environment_passes_gymnasiums_checks(rules, players):
    check_env(single(rules, players), skip_render_check=True)


@pytest.mark.parametrize(("rules", "players"), [("classic", 2), ("transfer", 4), ("durok", 5), ("modern", 3)])
def test_a_learner_that_copies_a_bot_is_rewarded_with_its_result(rules, players):
    table, bot, rewards = single(rules, players, opponent="novice"), bots.create("greedy"), set()
    for seed in range(8):
        observation, _ = table.reset(seed=seed)
        over = False
        while not over:
            view = table.game.view(0)
            assert np.array_equal(observation, observe(view))
            for action in to_actions(view, bot.choose(view)):
                assert table.action_masks()[action]
                observation, reward, over, _, _ = table.step(action)
                assert over or reward == 0
        losers = table.game.result.losers
        assert reward == (-1 if 0 in losers else len(losers) / (players - len(losers)))
        rewards.add(reward)
    assert max(rewards) > 0


def test_an_action_outside_the_mask_loses_the_game():
    table = single(opponent=PolicyBot(first_allowed))
    table.reset(seed=1)
    _, reward, over, _, info = table.step(table.action_masks().argmin())
    assert (reward, over, info["illegal_action"]) == (-1, True, True)
    with pytest.raises(RuntimeError, match="reset"):
        table.step(416)
