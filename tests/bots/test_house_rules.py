"""The bots show, swap and transfer several cards, and read those moves in the play of others."""

import pytest

from benchmarks.bot_baselines import NoShowOrSwap
from durak import bots
from tests.bots.deals import TALON, chance_that_seat_one_holds
from tests.game.playing import position

LONG_TALON = "7H 8H 9D 10D JD QD 6H QH 8C 10C JC AS"
LED = "0 attack 6C"
CHANCES = {
    "show 6S": position(
        "6C KD KH AD AH 9C", "6S 7D 8D 9H 10H JH", talon=LONG_TALON, moves=LED, transfer=True, show_trump=True
    ),
    "swap 6S": position("6S 7D 8D 9H 10H JH", "7C KD KH AD AH 9C", talon=LONG_TALON, swap_trump=True),
    "transfer 6D 6H": position("6C KD KH AD", "6D 6H", moves=LED, transfer=True, transfer_cards="rank"),
}


@pytest.mark.parametrize("move", CHANCES)
@pytest.mark.parametrize("level", bots.LEVELS)
def test_every_level_makes_the_move_where_it_is_clearly_good(level, move):
    view = CHANCES[move].view(CHANCES[move].turn)
    chosen = [str(bots.create(level, seed=seed, effort=0.02).choose(view)) for seed in range(20)]
    # `novice` overlooks most of its transfers, and `casual` does not always make its best move.
    assert chosen.count(move) >= (5 if level in ("novice", "casual") else 16)


@pytest.mark.parametrize("move", ["show 6S", "swap 6S"])
def test_the_baseline_makes_neither(move):
    view = CHANCES[move].view(CHANCES[move].turn)
    assert NoShowOrSwap(1, 0.02).choose(view).kind in ("attack", "cover", "transfer", "take")


@pytest.mark.parametrize(
    ("moves", "options"),
    [
        ("0 attack KH, 1 cover KH with AH", {"swap_trump": True}),
        ("0 attack 6C, 1 take", {"transfer": True, "show_trump": True}),
    ],
)
def test_a_player_who_neither_swaps_nor_shows_probably_lacks_the_card(moves, options):
    game = position("6C KD KH AD 9S KS", "7C 8C 9C AH 7S 8S", talon=TALON.replace("6D", "6S"), moves=moves, **options)
    assert chance_that_seat_one_holds(game, "6S") < chance_that_seat_one_holds(game, "7D") / 3


def test_the_cards_of_a_show_and_a_swap_are_in_every_sampled_deal():
    options = {"transfer": True, "show_trump": True, "swap_trump": True}
    moves = "0 attack 7D, 1 swap 6S, 1 show 7S"
    game = position("7D KD KH AD AH KS", "7C 8C 9C 6S 7S 8S", talon="8D 9D 10D JD AS", moves=moves, **options)
    assert [chance_that_seat_one_holds(game, card, 100) for card in ("7S", "AS", "6S")] == [1, 1, 0]
