import pytest

from durak import bots
from tests.game.playing import position

COVERED = "0 attack 6C, 1 cover 6C with 7C"
CASES = {
    "leads its lowest card, trumps last": (position("6S 9D KC", "7C"), "attack 9D"),
    "leads a trump if it has nothing else": (position("9S 6S", "7C"), "attack 6S"),
    "leads one card at a time": (position("6C 6D", "7C 7D", preset="durok"), "attack 6C"),
    "throws in its lowest card": (position("6C 7D 6H 6S", "7C 8D", moves=COVERED), "attack 6H"),
    "keeps trumps while the talon lasts": (position("6C 6S", "7C 8D", talon="AS", moves=COVERED), "pass"),
    "throws in a trump after that": (position("6C 6S", "7C 8D", moves=COVERED), "attack 6S"),
    "covers with its lowest card, trumps last": (
        position("8C 9D", "6S KC 10C", moves="0 attack 8C"),
        "cover 8C with 10C",
    ),
    "covers with a trump rather than take": (position("8C 9D", "AS 7C", moves="0 attack 8C"), "cover 8C with AS"),
    "transfers with a plain card": (position("6C 9D 9H", "6D 7C", transfer=True, moves="0 attack 6C"), "transfer 6D"),
    "does not transfer with a trump": (
        position("6C 9D 9H", "6S 7C", transfer=True, moves="0 attack 6C"),
        "cover 6C with 7C",
    ),
    "transfers every plain card of the rank that fits": (
        position("6C 9D 9H 10H", "6D 6H 6S", transfer=True, transfer_cards="rank", moves="0 attack 6C"),
        "transfer 6D 6H",
    ),
    "shows a trump": (position("6C 9D", "6S 7C", transfer=True, show_trump=True, moves="0 attack 6C"), "show 6S"),
    "swaps at once": (position("6S 9D", "7C", talon="AS", swap_trump=True), "swap 6S"),
    "takes at once if it can't cover everything": (
        position("6C 6D 9H", "7C 8H", lead="rank", moves="0 attack 6C 6D"),
        "take",
    ),
    "finds the one way to cover everything": (
        position("6C 6D 9C 9D KH", "7C 10C 10D 6S", preset="durok", moves="0 attack 6C 6D 9C 9D"),
        "cover 6C with 7C",
    ),
}


@pytest.mark.parametrize(("game", "move"), CASES.values(), ids=CASES)
def test_greedy(game, move):
    assert str(bots.create("greedy").choose(game.view(game.turn))) == move


def test_out_of_turn_it_adds_a_plain_card_or_waits():
    game = position("6C 6S", "7C 8D 9H", "6D KD", talon="AS", preset="transfer", moves="0 attack 6C")
    assert [bots.create("greedy").choose(game.view(seat)) for seat in (0, 2)] == [None, *game.legal_moves(2)]
