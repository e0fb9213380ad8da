from random import Random

import pytest

from durak.bots.history import reconstruct_history
from durak.game.core.legal import list_moves
from tests.bots.deals import TALON, chance_that_seat_one_holds, sampled_deals
from tests.game.playing import position, random_game, random_play, seats


def assert_fits(hands, talon, game, seat):
    state = game._state
    assert hands[seat] == state.hands[seat]
    assert [hand.bit_count() for hand in hands] == [hand.bit_count() for hand in state.hands]
    assert [hand & state.public_cards for hand in hands] == [hand & state.public_cards for hand in state.hands]
    assert sum(hands) + talon == state.deck - state.discards - state.table


@pytest.mark.parametrize("seed", range(20))
def test_a_reconstructed_history_and_the_deals_sampled_from_it_fit_the_view(seed):
    random = Random(seed)
    for game in random_play(random_game(seed), seed):
        if game.result is None and random.random() < 0.05:
            seat = random.choice([seat for seat in seats(game) if game.legal_moves(seat)])
            history = reconstruct_history(game.view(seat), 48)
            assert_fits(history.now.hands, history.now.talon[history.now.talon_size], game, seat)
            for past_move in history.past_moves:
                list_moves(past_move.state, past_move.seat, legal := [])
                assert past_move.move in legal
            for hands, talon in sampled_deals(game, seat, 10):
                assert_fits(hands, talon, game, seat)


def test_with_nothing_to_go_on_every_unseen_card_is_as_likely():
    game = position("6C KD KH AD AH KS", "7C 8C 9C 6S 7S 8S", talon=TALON)
    for card in ("7C", "QH"):
        assert chance_that_seat_one_holds(game, card) == pytest.approx(6 / 20, abs=0.07)


def test_a_trump_spent_on_a_low_card_suggests_no_plain_cover_but_does_not_rule_one_out():
    game = position("6C KD KH AD AH KS", "7C 8C 9C 6S 7S 8S", talon=TALON, moves="0 attack 6C, 1 cover 6C with 6S")
    assert 0 < chance_that_seat_one_holds(game, "8C") < chance_that_seat_one_holds(game, "8D") / 2
