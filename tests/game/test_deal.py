import random
from collections import Counter

import pytest

from durak import Game, Rules
from tests.game.playing import finished, position, random_game, seats, text

# In order: 9C 9D 9H 9S 10C ... AS.
DECK = [f"{rank}{suit}" for rank in ("9", "10", "J", "Q", "K", "A") for suit in "CDHS"]
SMALL = Rules.preset("classic", deck=24)


def test_cards_go_out_one_at_a_time_from_the_dealers_left_and_the_next_goes_under_the_talon():
    game = Game.from_deck(SMALL, 3, deck=DECK, dealer=1)
    assert list(map(text, game.hands)) == ["9D 10C 10S JH QD KC", "9H 10D JC JS QH KD", "9C 9S 10H JD QC QS"]
    assert (text(game.talon), game.trump, str(game.trump_card)) == ("KS AC AD AH AS KH", "H", "KH")
    assert (text(game.deck), game.dealer) == (text(DECK), 1)


def test_without_a_talon_the_dealers_last_card_is_shown_and_stays_in_their_hand():
    game = Game.from_deck(SMALL, 4, deck=DECK, dealer=2)
    assert (game.talon, game.trump, str(game.trump_card)) == ((), "S", "AS")
    assert list(map(text, game.view(None).known)) == ["", "", "AS", ""]


def test_the_lowest_trump_leads_or_else_the_player_left_of_the_dealer():
    without_trumps = 0
    for seed in range(600):
        game = random_game(seed)
        trumps = sorted((card, seat) for seat in seats(game) for card in game.hands[seat] if card.suit == game.trump)
        without_trumps += not trumps
        assert game.attacker == game.turn == (trumps[0][1] if trumps else (game.dealer + 1) % len(game.hands))
        assert game.defender == (game.attacker + 1) % len(game.hands)
    assert without_trumps


def test_naming_the_dealer_or_the_attacker_leaves_the_shuffle_as_it_is():
    game = Game("classic", 4, seed=3, dealer=2, attacker=1)
    assert (game.dealer, game.attacker, game.deck) == (2, 1, Game("classic", 4, seed=3).deck)


def lopsided(hand):
    return len({card.suit in "DH" for card in hand}) == 1 or max(Counter(card.suit for card in hand).values()) >= 5


@pytest.mark.parametrize(("deck", "hand_size", "players"), [(36, 6, 4), (24, 6, 4), (52, 5, 10)])
def test_a_redeal_replaces_exactly_the_lopsided_deals(deck, hand_size, players):
    redealt = 0
    for seed in range(150):
        first, final = (
            Game(Rules(deck=deck, hand_size=hand_size, redeal=redeal), players, seed=seed) for redeal in (False, True)
        )
        assert not any(map(lopsided, final.hands))
        assert (final.deck != first.deck) == any(map(lopsided, first.hands))
        redealt += final.deck != first.deck
    assert redealt


def test_the_shuffle_and_the_lot_for_the_dealer_are_even():
    games = [Game(SMALL, 4, seed=seed) for seed in range(2400)]
    places = Counter(pair for game in games for pair in enumerate(game.deck))
    chi_square = sum((count - 100) ** 2 / 100 for count in places.values())
    assert len(places) == 24 * 24
    assert 430 < chi_square < 680  # about 552, give or take 34
    dealers = Counter(game.dealer for game in games)
    assert all(520 < dealers[seat] < 680 for seat in range(4))


def test_a_seed_repeats_its_deal_and_no_other():
    assert Game(seed=5).deck == Game(seed=5).deck
    assert len({Game(seed=seed).deck for seed in range(-3, 4)}) == 7


def test_without_a_seed_the_shuffle_uses_the_secure_source(monkeypatch):
    monkeypatch.setattr(random.SystemRandom, "getrandbits", lambda self, bits: 0)
    assert Game().deck == Game().deck
    monkeypatch.undo()
    assert Game().deck != Game().deck


def test_the_deck_and_the_dealer_reproduce_a_deal():
    for game in map(random_game, range(40)):
        again = Game.from_deck(game.rules, len(game.hands), deck=text(game.deck), dealer=game.dealer)
        assert (again.hands, again.talon, again.view(0)) == (game.hands, game.talon, game.view(0))


@pytest.mark.parametrize(
    ("deck", "message"),
    [(DECK[1:], "lacks 9C"), (["AS", *DECK[1:]], "AS is listed twice"), (["6C", *DECK[1:]], "6C is not in the deck")],
)
def test_a_deck_must_hold_each_card_once(deck, message):
    with pytest.raises(ValueError, match=message):
        Game.from_deck(SMALL, 2, deck=deck, dealer=0)


@pytest.mark.parametrize(("next_lead", "attacker"), [("lowest-trump", None), ("left-of-dealer", 0)])
def test_the_durak_deals_next(next_lead, attacker):
    game = position("", "6C", "7D", attacker=1, moves="1 attack 6C, 2 take", next_lead=next_lead)
    assert game.next_deal() == (2, attacker)


def test_of_a_losing_team_the_first_seat_that_held_cards_deals_next():
    game = position("", "", "6C", "7D", attacker=2, moves="2 attack 6C, 3 take", teams=True)
    assert (game.result.losers, game.next_deal()) == ((1, 3), (3, None))


def test_after_a_draw_the_deal_moves_left_and_the_lowest_trump_leads():
    game = Game.from_position("traditional", hands=["6C", "7C", ""], talon="", trump="S", attacker=0, dealer=2)
    game.play("attack 6C")
    game.play("cover 6C with 7C")
    assert game.next_deal() == (0, None)


def test_the_next_deal_is_known_only_after_the_game_and_can_then_be_dealt():
    game = Game("durok", seed=1)
    with pytest.raises(ValueError, match="only when the game is over"):
        game.next_deal()
    dealer, attacker = finished(game).next_deal()
    assert Game("durok", dealer=dealer, attacker=attacker).defender == (game.result.losers[0] + 2) % 5
