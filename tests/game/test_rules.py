import pickle
from importlib.metadata import version

import pytest

import durak
from durak import Card, Game, Rules, Suit
from durak.game import OPTIONS, PRESETS


def test_a_preset_seats_its_usual_players():
    sizes = {name: len(Game(name).hands) for name in PRESETS}
    assert sizes == {"classic": 2, "foursome": 4, "transfer": 2, "durok": 5, "traditional": 2, "modern": 2, "simple": 2}


def test_an_option_changes_only_itself():
    for name, preset in PRESETS.items():
        for option, choices in OPTIONS.items():
            for choice in choices:
                assert Rules.preset(name, **{option: choice}).options() == preset.options() | {option: choice}


def test_rules_are_frozen_hashable_and_equal_by_their_options():
    rules = Rules.preset("classic", redeal=True)
    assert {rules, Rules.preset("foursome"), pickle.loads(pickle.dumps(rules))} == {rules}
    assert rules != Rules.preset(name="classic")
    with pytest.raises(AttributeError):
        rules.deck = 52


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("poker", {}, "'poker' is not a valid preset. Choose from classic, foursome, transfer, durok, traditional"),
        (None, {}, "None is not a valid preset"),
        (["classic"], {}, "is not a valid preset"),
        ("classic", {"jokers": True}, "'jokers' is not a valid option. Choose from deck, hand_size,"),
        ("classic", {"name": "durok"}, "'name' is not a valid option"),
        ("classic", {"deck": 40}, "40 is not a valid value of deck. Choose from 24, 32, 36, 52"),
        ("classic", {"deck": "36"}, "'36' is not a valid value"),
        ("classic", {"deck": 36.0}, "36.0 is not a valid value"),
        ("classic", {"transfer": 1}, "1 is not a valid value of transfer. Choose from True, False"),
        ("classic", {"lead": ["sets"]}, "Choose from single, rank, sets"),
    ],
)
def test_a_bad_name_or_value_is_refused_with_the_choices(name, options, message):
    with pytest.raises(ValueError, match=message):
        Rules.preset(name, **options)


def test_a_table_too_large_for_the_deck_is_refused_with_the_numbers():
    with pytest.raises(ValueError, match="7 players × 6 cards need 42 cards, but the deck has 36"):
        Game("classic", 7)


@pytest.mark.parametrize("players", [0, 1, 11, -2, 2.0, "2", True])
def test_a_table_has_two_to_ten_players(players):
    with pytest.raises(ValueError, match=f"2 to 10 players, not {players!r}"):
        Game("durok", players)


def test_a_card_beats_a_lower_one_of_its_suit_and_a_trump_beats_the_others():
    pairs = [("7C", "6C"), ("6C", "7C"), ("6C", "6C"), ("AD", "6C"), ("6H", "AS"), ("AS", "6H")]
    assert [Rules().beats(card, other, "H") for card, other in pairs] == [True, False, False, False, True, False]
    assert not Rules(spades_apart=True).beats(Card.parse("AH"), Card.parse("6S"), Suit.HEARTS)


def test_the_version_is_the_packages():
    assert durak.__version__ == version("pydurak")
