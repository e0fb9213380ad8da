"""The rules are written once: compiled, they play the very same games."""

from dataclasses import fields
from random import Random

import numba
import pytest

from durak.bots.compiled import jit  # noqa: F401
from durak.bots.compiled.layout import MOVES, as_record, new
from durak.game.cards import CARDS, bit_of, cards_in
from durak.game.core.bout import make_move
from durak.game.core.deal import begin_with_lowest_trump, deal, needs_redeal
from durak.game.core.legal import MOST_MOVES, list_moves
from durak.game.rules import empty_state
from tests.game.playing import position, random_game, random_play, seats


@numba.njit
def compiled_deal(state, dealer):
    deal(state, dealer)
    begin_with_lowest_trump(state, dealer)
    return needs_redeal(state)


@numba.njit
def compiled_move(state, seat, move):
    make_move(state, seat, move)


@numba.njit
def compiled_list(state, seat, moves):
    moves.count = 0
    list_moves(state, seat, moves)


def listed(record, seat, moves=new(MOVES)):  # noqa: B008
    compiled_list(record, seat, moves)
    return sorted(moves.codes[: moves.count].tolist())


def assert_same(record, state):
    for field in fields(state):
        value = getattr(state, field.name)
        assert (record[field.name].tolist()[: len(value)] if isinstance(value, list) else record[field.name]) == value


@pytest.mark.parametrize("seed", range(0, 150, 30))
def test_games_go_the_same_way_interpreted_and_compiled(seed):
    for game in map(random_game, range(seed, seed + 30)):
        undealt = empty_state(game.rules, len(game.hands))
        undealt.talon = [0]
        for card in reversed(game.deck):
            undealt.talon.append(undealt.talon[-1] | 1 << bit_of(card))
        record = as_record(undealt)
        assert not compiled_deal(record, game.dealer)
        for _ in random_play(game, seed):
            if game.history:
                compiled_move(record, game.history[-1].seat, game.history[-1].move._code)
            assert_same(record, game._state)
            for seat in seats(game):
                assert listed(record, seat) == sorted(move._code for move in game.legal_moves(seat))


def test_the_move_buffer_holds_the_leads_of_the_largest_hand():
    cards = list(CARDS)
    Random(1).shuffle(cards)
    state = position(cards[5:], cards[:5], preset="durok")._state
    state.hands[0] = state.deck
    assert len(cards_in(state.hands[0])) == 52
    assert len(listed(as_record(state), 0)) == MOST_MOVES
