from itertools import chain
from pathlib import Path
from random import Random

import numba
import numpy as np
import pytest

import durak.bots.compiled.network  # noqa: F401
from durak.bots.base import options_of
from durak.bots.choices import MOST_CHOICES, list_choices
from durak.bots.compiled.layout import as_record, new
from durak.bots.network.layers import (
    MIND,
    SHIPPED,
    load_weights,
    run_policy,
    run_trunk,
    run_value,
    score_choice,
    take_in,
    value_deal,
)
from durak.bots.priors import glance
from durak.game.cards import CARDS
from durak.game.view import imagine
from tests.game.playing import position, random_game, random_play, seats


def decisions(games):
    for seed in range(games):
        random = Random(seed)
        for game in random_play(random_game(seed), seed):
            if game.result is None and random.random() < 0.08:
                yield game, random.choice([seat for seat in seats(game) if game.legal_moves(seat)])


def test_it_gives_the_outputs_saved_from_the_trained_model():
    saved, weights, mind = np.load(Path(__file__).with_name("network_outputs.npz")), load_weights(), new(MIND)
    logits, values = [], []
    for row in range(len(saved["situations"])):
        mind.situation, mind.secrets = saved["situations"][row], saved["secrets"][row]
        values.append(run_value(weights, mind))
        run_trunk(weights, mind)
        for mind.choice in saved["choices"][saved["owners"] == row]:
            logits.append(run_policy(weights, mind))
    assert logits == pytest.approx(saved["logits"], abs=2e-3)
    assert values == pytest.approx(saved["values"], abs=2e-4)
    assert SHIPPED.stat().st_size < 2_000_000


def opinion(weights, mind, state, seat, move):
    take_in(weights, mind, state, seat)
    return score_choice(weights, mind, state, seat, move), value_deal(weights, mind, state, seat)


def test_compiled_it_reads_the_same_inputs_and_gives_the_same_outputs():
    compiled, weights, plain_mind, compiled_mind = numba.njit(opinion), load_weights(), new(MIND), new(MIND)
    for game, seat in decisions(25):
        for move in options_of(game.view(seat))[-3:]:
            wanted = opinion(weights, plain_mind, game._state, seat, move)
            assert compiled(weights, compiled_mind, as_record(game._state), seat, move) == pytest.approx(
                wanted, abs=2e-3
            )
            for inputs in ("situation", "choice", "secrets"):
                assert np.array_equal(plain_mind[inputs], compiled_mind[inputs])
                assert plain_mind[inputs].min() >= 0


def test_the_policy_reads_no_hidden_card():
    for game, seat in decisions(25):
        view = game.view(seat)
        moves = options_of(view)[:20]
        assert glance(game._state, seat, moves) == glance(imagine(view), seat, moves)


def test_the_policy_does_not_care_what_the_suits_are_called():
    def logits(suits):
        texts = ("6C 7C 9D QH 8S AS", "8C 10D JD KH 6S 9S", "7D 7H KS", "S")
        own, other, talon, trump = (text.translate(str.maketrans("CDHS", suits)) for text in texts)
        game = position(own, other, talon=talon, trump=trump)
        return glance(game._state, 0, options_of(game.view(0)))

    assert logits("CDHS") == pytest.approx(logits("HSCD"))


def test_the_moves_weighed_are_legal_and_fit_their_buffer():
    largest = position(CARDS[:-5], CARDS[-5:], preset="durok")
    for game, seat in chain(decisions(40), [(largest, 0)]):
        list_choices(game._state, seat, 0, choices := [])
        assert set(choices) <= set(options_of(game.view(seat)))
        assert 0 < len(choices) == len(set(choices)) < MOST_CHOICES
