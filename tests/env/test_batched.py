from itertools import pairwise

import numpy as np
import pytest

from durak import Game
from durak.env import batch, env
from durak.game.cards import SUITS, cards_in
from tests.game.playing import random_game


def twin_of(games, row, rules):
    """A plain environment with the cards that one game of the batch has just been dealt."""
    state = games._tables[row]["state"]
    players, sets = int(state["players"]), state["talon"][: state["talon_size"] + 1].tolist()
    game = Game.from_position(
        rules,
        hands=[cards_in(hand) for hand in state["hands"][:players].tolist()],
        talon=[cards_in(below ^ above)[0] for below, above in pairwise(sets)][::-1],
        trump=SUITS[(int(state["trumps"]).bit_length() - 1) % 4],
        trump_card=cards_in(int(state["public_cards"]))[0],
        attacker=int(state["attacker"]),
    )
    twin = env(rules, players)
    twin.reset(options={"game": game})
    return twin


@pytest.mark.parametrize("seed", range(16))
def test_it_equals_the_plain_environment(seed):
    model = random_game(seed)
    games = batch(model.rules, len(model.hands), games=2, seed=seed)
    step, finished = games.reset(), 0
    twins = [twin_of(games, row, model.rules) for row in range(2)]
    while finished < 2:
        for row, twin in enumerate(twins):
            seen = twin.last()[0]
            assert twin.agent_selection == f"player_{step.seats[row]}"
            assert np.array_equal(seen["observation"], step.observations[row])
            assert np.array_equal(seen["action_mask"], step.masks[row])
        actions = games.random_actions()
        step = games.step(actions)
        for row, twin in enumerate(twins):
            twin.step(actions[row])
            assert step.done[row] == (twin.game.result is not None)
            assert step.rewards[row].tolist() == pytest.approx(list(twin.rewards.values()))
            if step.done[row]:
                twins[row], finished = twin_of(games, row, model.rules), finished + 1


def test_a_seed_repeats_the_deals():
    first, again, other = (batch(games=8, seed=seed).reset().observations for seed in (1, 1, 2))
    assert np.array_equal(first, again)
    assert not np.array_equal(first, other)


def test_random_actions_are_uniform_over_the_mask():
    games = batch(games=1, seed=1)
    mask = games.reset().masks[0]
    counts = np.bincount([games.random_actions()[0] for _ in range(3000)], minlength=len(mask))
    assert np.array_equal(counts > 0, mask == 1)
    assert 420 < counts[mask == 1].min() <= counts.max() < 580


@pytest.mark.parametrize("wrong", [-1, 419, 420, 1 << 40])
def test_one_wrong_action_changes_no_game(wrong):
    games = batch(games=3, seed=1)
    step = games.reset()
    before, actions = step.observations.copy(), games.random_actions()
    actions[2] = wrong
    with pytest.raises(ValueError, match=f"game 2 does not allow the action {wrong}"):
        games.step(actions)
    with pytest.raises(ValueError, match="Expected 3 whole numbers"):
        games.step([0.5, 1, 2])
    assert np.array_equal(before, step.observations)
