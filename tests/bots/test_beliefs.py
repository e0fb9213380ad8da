from random import Random

import pytest

from durak import Card
from durak.bots.base import options_of
from durak.bots.history import reconstruct_history
from durak.bots.search import Search, SearchSettings
from durak.game.cards import set_of
from durak.game.core.legal import list_moves
from tests.game.playing import position, random_game, random_play, seats

TALON = "6D 7D 8D 9D 10D JD QD 6H 7H 8H 9H 10H JH QH AS"


def assert_fits(hands, talon, game, seat):
    state = game._state
    assert hands[seat] == state.hands[seat]
    assert [hand.bit_count() for hand in hands] == [hand.bit_count() for hand in state.hands]
    assert [hand & state.public_cards for hand in hands] == [hand & state.public_cards for hand in state.hands]
    assert sum(hands) + talon == state.deck - state.discards - state.table


def sampled_deals(game, seat, count):
    view = game.view(seat)
    search = Search(view, seat, SearchSettings(bouts=1, solver_nodes=0), options_of(view)[:1], Random(1))
    for _ in range(count):
        search.add_deals(1, 0)
        deal = search._workspace.deal
        yield deal.hands[: deal.players].tolist(), int(deal.talon[deal.talon_size])


@pytest.mark.parametrize("seed", range(20))
def test_a_made_up_past_and_the_deals_sampled_from_it_fit_the_view(seed):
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


def chance_that_seat_one_holds(game, card):
    return sum(hands[1] & set_of([Card.parse(card)]) != 0 for hands, _ in sampled_deals(game, 0, 3000)) / 3000


def test_with_nothing_to_go_on_every_unseen_card_is_as_likely():
    game = position("6C KD KH AD AH KS", "7C 8C 9C 6S 7S 8S", talon=TALON)
    for card in ("7C", "QH"):
        assert chance_that_seat_one_holds(game, card) == pytest.approx(6 / 20, abs=0.07)


def test_a_trump_spent_on_a_low_card_suggests_no_plain_cover_but_does_not_rule_one_out():
    game = position("6C KD KH AD AH KS", "7C 8C 9C 6S 7S 8S", talon=TALON, moves="0 attack 6C, 1 cover 6C with 6S")
    assert 0 < chance_that_seat_one_holds(game, "8C") < chance_that_seat_one_holds(game, "8D") / 2
