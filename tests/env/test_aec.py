from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from durak import Game, Rules
from durak.env import ACTIONS, OBSERVATION_SIZE, env, sizes
from tests.game.playing import position, random_game

TABLES = [
    ("classic", 2),
    ("foursome", 4),
    ("transfer", 4),
    ("durok", 5),
    ("traditional", 3),
    ("durok", 10),
    ("modern", 3),
]
TRANSFER, WAIT, LEAD, SHOW, SWAP = 52, 418, 419, 420, 472
SIX_OF_HEARTS, SIX_OF_SPADES = 18, 19
SIX_OF_CLUBS, SIX_OF_DIAMONDS, NINE_OF_CLUBS, NINE_OF_HEARTS = 16, 17, 28, 30


def started(game):
    table = env(game.rules, len(game.hands))
    table.reset(options={"game": game})
    return table


def allowed(table):
    return np.flatnonzero(table.last()[0]["action_mask"]).tolist()


# PettingZoo warns of the dictionary observations that its own card games use.
@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize(("rules", "players"), TABLES)
def test_pettingzoo_accepts_it(rules, players):
    api_test(env(rules, players), num_cycles=200)
    seed_test(lambda: env(rules, players), num_cycles=100)


@pytest.mark.parametrize("seed", range(12))
def test_rewards_add_up_to_zero_and_each_loser_pays_one(seed):
    table, random, rewards = started(random_game(seed)), Random(seed), {}
    for agent in table.agent_iter():
        _, rewards[agent], over, _, _ = table.last()
        table.step(None if over else random.choice(allowed(table)))
    assert sum(rewards.values()) == pytest.approx(0)
    assert {agent for agent in rewards if rewards[agent] == -1} == {f"player_{s}" for s in table.game.result.losers}


def test_a_lead_of_several_cards_is_built_card_by_card():
    table = started(position("6C 6D 9C 9H KS", "7C 7D 8C 8D 10C", preset="durok"))
    table.step(SIX_OF_CLUBS)
    assert allowed(table) == [SIX_OF_DIAMONDS, NINE_OF_CLUBS, NINE_OF_HEARTS, LEAD]
    table.step(NINE_OF_CLUBS)
    assert allowed(table) == [SIX_OF_DIAMONDS, NINE_OF_HEARTS]
    for action in (NINE_OF_HEARTS, SIX_OF_DIAMONDS, LEAD):
        assert not table.game.history
        table.step(action)
    assert str(table.game.history[0]) == "0 attack 6C 6D 9C 9H"


def test_a_thrower_is_asked_before_the_defender_and_may_wait():
    table = started(position("6C KS", "7C 8D 9S", "6D QS", preset="transfer", moves="0 attack 6C"))
    assert (table.agent_selection, allowed(table)) == ("player_2", [SIX_OF_DIAMONDS, WAIT])
    table.step(WAIT)
    assert table.agent_selection == "player_1"


def test_an_observation_does_not_depend_on_hidden_cards():
    one = started(position("6C KS", "7C 8D", talon="9D 10D AS"))
    other = started(position("6C KS", "9D 10D", talon="8D 7C AS"))
    assert np.array_equal(one.observe("player_0")["observation"], other.observe("player_0")["observation"])
    assert not np.array_equal(one.observe("player_1")["observation"], other.observe("player_1")["observation"])


@pytest.mark.parametrize("action", [LEAD, -1, 420, None])
def test_an_action_outside_the_mask_is_refused(action):
    table = started(position("6C", "7C"))
    with pytest.raises(ValueError, match=r"mask allows \[16\]"):
        table.step(action)
    assert not table.game.history


def test_it_renders_as_text(capsys):
    table = env("classic", render_mode="human")
    table.reset(seed=1)
    table.step(allowed(table)[0])
    assert str(table.game) in capsys.readouterr().out
    table.render_mode = "ansi"
    assert table.render() == str(table.game)


def test_bad_set_ups_are_explained():
    with pytest.raises(ValueError, match="need 60 cards"):
        env("classic", 10)
    with pytest.raises(RuntimeError, match="reset"):
        env().step(0)
    with pytest.raises(ValueError, match="rules and players"):
        env().reset(options={"game": Game(Rules.preset("durok"))})


def test_a_transfer_of_several_cards_is_built_card_by_card():
    table = started(position("6C 9D 9H KH", "6D 6H 7C", preset="modern", moves="0 attack 6C"))
    table.step(TRANSFER + SIX_OF_DIAMONDS)
    assert allowed(table) == [TRANSFER + SIX_OF_HEARTS, LEAD]
    table.step(TRANSFER + SIX_OF_HEARTS)
    table.step(LEAD)
    assert str(table.game.history[-1]) == "1 transfer 6D 6H"


def test_a_show_and_a_swap_are_actions_and_are_observed():
    options = {"transfer": True, "show_trump": True, "swap_trump": True}
    table = started(position("6C 9D", "6S 7D", talon="AS", moves="0 attack 6C", **options))
    assert allowed(table)[-2:] == [SHOW + SIX_OF_SPADES, SWAP + SIX_OF_SPADES]
    table.step(SHOW + SIX_OF_SPADES)
    extension = table.last()[0]["observation"][1044:]
    assert (np.flatnonzero(extension[:52]).tolist(), extension[52:].tolist()) == ([SIX_OF_SPADES], [0, 0, 1, 1, 0])


def test_the_spaces_are_the_same_under_all_rules():
    assert sizes("classic") == sizes("modern") == (ACTIONS, OBSERVATION_SIZE) == (524, 1101)
    table = env("classic")
    assert (table.action_space("player_0").n, *table.observation_space("player_0")["observation"].shape) == (524, 1101)
