from itertools import chain
from pathlib import Path
from random import Random

import numba
import numpy as np
import pytest

import durak.bots.compiled.network  # noqa: F401
from durak.bots.base import options_of
from durak.bots.choices import MOST_CHOICES, REWARD, SCORE, list_choices
from durak.bots.compiled.layout import as_record, new
from durak.bots.compiled.weights import packed_weights
from durak.bots.network.layers import (
    ACTIVATIONS,
    SHIPPED,
    encode_position,
    load_weights,
    read_value,
    run_policy,
    run_trunk,
    run_value,
    score_choice,
    value_deal,
)
from durak.bots.priors import policy_logits
from durak.game.cards import CARDS
from durak.game.determinize import determinize
from tests.game.playing import position, random_game, random_play, seats


def decisions(games):
    for seed in range(games):
        random = Random(seed)
        for game in random_play(random_game(seed), seed):
            if game.result is None and random.random() < 0.08:
                yield game, random.choice([seat for seat in seats(game) if game.legal_moves(seat)])


def test_it_gives_the_outputs_saved_from_the_trained_model():
    saved, weights, activations = (
        np.load(Path(__file__).with_name("network_outputs.npz")),
        load_weights(),
        new(ACTIVATIONS),
    )
    logits, values = [], []
    for row in range(len(saved["situations"])):
        activations.situation, activations.hidden = saved["situations"][row], saved["secrets"][row]
        run_value(weights, activations)
        values += [read_value(activations, aim) for aim in (SCORE, REWARD)]
        run_trunk(weights, activations)
        for activations.choice in saved["choices"][saved["owners"] == row]:
            logits.append(run_policy(weights, activations))
    assert logits == pytest.approx(saved["logits"], abs=2e-3)
    assert values == pytest.approx(saved["values"].ravel(), abs=2e-4)
    assert SHIPPED.stat().st_size < 1_000_000


def opinion(weights, activations, state, seat, move):
    encode_position(weights, activations, state, seat)
    return score_choice(weights, activations, state, seat, move), value_deal(weights, activations, state, seat, REWARD)


def test_compiled_it_reads_the_same_inputs_and_gives_the_same_outputs():
    compiled, weights, plain, fast = numba.njit(opinion), load_weights(), new(ACTIVATIONS), new(ACTIVATIONS)
    for game, seat in decisions(25):
        for move in options_of(game.view(seat))[-3:]:
            wanted = opinion(weights, plain, game._state, seat, move)
            assert compiled(packed_weights(), fast, as_record(game._state), seat, move) == pytest.approx(
                wanted, abs=2e-3
            )
            for inputs in ("situation", "choice", "hidden"):
                assert np.array_equal(plain[inputs], fast[inputs])
                assert plain[inputs].min() >= 0


def test_the_policy_reads_no_hidden_card():
    for game, seat in decisions(25):
        view = game.view(seat)
        moves = options_of(view)[:20]
        assert policy_logits(game._state, seat, moves) == policy_logits(determinize(view), seat, moves)


def test_the_policy_does_not_care_what_the_suits_are_called():
    def logits(suits):
        texts = ("6C 7C 9D QH 8S AS", "8C 10D JD KH 6S 9S", "7D 7H KS", "S")
        own, other, talon, trump = (text.translate(str.maketrans("CDHS", suits)) for text in texts)
        game = position(own, other, talon=talon, trump=trump)
        return policy_logits(game._state, 0, options_of(game.view(0)))

    assert logits("CDHS") == pytest.approx(logits("HSCD"))


def test_a_swap_is_weighed_by_the_card_that_it_brings():
    def liking(face_up):
        game = position(
            "6S 7D 8D 9H 10H JH", "7C KD KH AD AH 9C", talon=f"6D 9D 10D JD QD 6H 7H 8H QH {face_up}", swap_trump=True
        )
        view = game.view(0)
        logits = dict(zip(map(str, view.legal_moves), policy_logits(game._state, 0, options_of(view)), strict=True))
        return logits.pop("swap 6S") - max(logits.values())

    assert liking("AS") > max(liking("7S"), 0)


def test_the_moves_weighed_are_legal_and_fit_their_buffer():
    largest = position(CARDS[:-5], CARDS[-5:], preset="durok")
    for game, seat in chain(decisions(40), [(largest, 0)]):
        list_choices(game._state, seat, 0, choices := [])
        assert set(choices) <= set(options_of(game.view(seat)))
        assert 0 < len(choices) == len(set(choices)) < MOST_CHOICES
