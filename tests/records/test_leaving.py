"""Records of games that people left, or did not play themselves."""

import pytest

from durak import Game, records


def two_moves_in(hands):
    game = Game.from_position("classic", hands=hands, talon="", trump="H", attacker=0)
    game.play("attack 6C")
    game.play("take")
    return game


def test_leavers_and_moves_made_for_people_are_kept():
    game = two_moves_in(["6C 9D", "7C 8D"])
    text = records.dumps(game, left=[0], bot_moves={2}, clock_moves=[1])
    record = records.loads(text)
    assert (record.left, record.bot_moves, record.clock_moves) == ((0,), (2,), (1,))
    assert (record.result.losers, record.result.places, record.game().result) == ((0,), (2, 1), None)


def test_at_a_larger_table_the_leaver_is_last_once_the_cards_are_played_out():
    game = two_moves_in(["6C", "7C 8D", "9S"])
    assert records.loads(records.dumps(game, left=[0])).result is None
    while not game.result:
        game.play(game.legal_moves()[-1])
    result = records.loads(records.dumps(game, left=[0])).result
    assert (game.result.places, result.places, result.losers) == ((1, 3, 2), (3, 2, 1), (1,))


@pytest.mark.parametrize("line", ["left = [2]", "left = 1", 'left = "0"', "bot_moves = [0]", "clock_moves = [true]"])
def test_a_seat_or_a_move_that_the_game_lacks_is_refused_at_its_line(line):
    with pytest.raises(records.RecordError, match=r"line 1: \w+ must be a list of"):
        records.loads(f"{line}\n{records.dumps(two_moves_in(['6C 9D', '7C 8D']))}")
