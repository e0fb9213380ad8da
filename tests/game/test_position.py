import pytest

from durak import Card, Game, Rules, Suit
from tests.game.playing import position, text

FINE = {"hands": ["6C 7C", "8C"], "talon": "9C 10H", "trump": "H", "attacker": 0}


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"hands": ["6C 6C", "8C"]}, "6C is listed twice"),
        ({"talon": "8C 10H"}, "8C is listed twice"),
        ({"hands": ["2C", "8C"]}, "2C is not in the deck of 36"),
        ({"hands": ["6C 7X", "8C"]}, "'7X' is not a card"),
        ({"hands": ["6C"]}, "2 to 10 players, not 1"),
        ({"hands": ["6C", "7C", "8C", "6D", "7D", "8D", "9D"]}, "need 42 cards"),
        ({"hands": "6C 8C"}, "one text for each seat"),
        ({"hands": None}, "one text for each seat"),
        ({"hands": ["6C", 8]}, "written as text, not as 8"),
        ({"hands": ["6C", ""]}, "Seat 1 has no cards"),
        ({"hands": ["6C", ""], "talon": ""}, "at least two sides"),
        ({"hands": ["", "6C", "7C"], "talon": ""}, "The attacker, seat 0, has no cards"),
        ({"talon": None}, "written as text, not as None"),
        ({"trump": "S"}, "10H names trumps"),
        ({"trump": "X"}, "'X' is not a suit"),
        ({"trump_card": "AH"}, "the talon's last card"),
        ({"trump_card": "AS", "talon": ""}, "AS names trumps"),
        ({"trump_card": "2H", "talon": ""}, "2H is not in the deck"),
        ({"attacker": 2}, "attacker must be a number from 0 to 1, not 2"),
        ({"attacker": None}, "attacker must be a number"),
        ({"dealer": -1}, "dealer must be a number"),
    ],
)
def test_an_impossible_position_is_refused(change, message):
    with pytest.raises(ValueError, match=message):
        Game.from_position("classic", **FINE | change)


def test_one_team_alone_is_no_position():
    with pytest.raises(ValueError, match="at least two sides"):
        position("6C", "", "7C", "", teams=True)


def test_cards_listed_nowhere_are_discarded():
    game = Game.from_position(Rules(deck=24), hands=["9C 9D", "9H"], talon="AC AS", trump="S", attacker=1)
    assert (text(game.talon), game.turn, game.deck, game.dealer) == ("AC AS", 1, None, None)
    assert len(game.view(0).discards) == 19


def test_seats_that_start_out_come_first_in_seat_order():
    game = position("6C", "", "7D", "", moves="0 attack 6C, 2 take")
    assert (game.result.out, game.result.places) == ((1, 3, 0), (3, 1, 4, 2))


def test_a_partner_leads_for_a_seat_that_starts_out():
    game = position("", "6C", "7C", "8C", teams=True)
    assert (game.attacker, game.defender) == (2, 1)


def test_a_position_takes_cards_as_well_as_text():
    game = Game.from_position(
        "classic", hands=[[Card.parse("6C"), "7c"], ["8♣"]], talon=(), trump=Suit.HEARTS, attacker=0
    )
    assert list(map(text, game.hands)) == ["6C 7C", "8C"]


def test_a_named_trump_card_is_known_wherever_it_lies():
    view = Game.from_position("classic", hands=["6C", "8C AH"], talon="", trump="♥", attacker=0, trump_card="AH").view(
        0
    )
    assert (str(view.trump_card), list(map(text, view.known))) == ("AH", ["", "AH"])
