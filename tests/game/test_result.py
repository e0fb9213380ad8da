from durak import Result
from tests.game.playing import position


def outcome(game):
    return game.result.losers, game.result.places, game.result.chips


def test_places_follow_the_order_of_going_out_and_the_durak_pays_everyone():
    game = position("7D 8D", "6C", "7C", attacker=1, moves="1 attack 6C, 2 cover 6C with 7C")
    assert game.result.out == (1, 2)
    assert outcome(game) == ((0,), (3, 1, 2), (-2, 1, 1))


def test_in_a_draw_all_who_began_the_last_bout_tie_for_last_and_nobody_pays():
    game = position("6C", "7C", "", moves="0 attack 6C, 1 cover 6C with 7C")
    assert game.result.out == (2, 0, 1)
    assert outcome(game) == ((), (2, 2, 1), (0, 0, 0))


def test_a_draw_between_two_has_no_winner():
    assert outcome(position("6C", "7C", moves="0 attack 6C, 1 cover 6C with 7C")) == ((), (1, 1), (0, 0))


def test_a_team_shares_its_place_and_each_partner_pays_each_opponent():
    game = position("6C", "7D", "", "", moves="0 attack 6C, 1 take", teams=True)
    assert outcome(game) == ((1, 3), (1, 2, 1, 2), (2, -2, 2, -2))


def test_teams_draw_as_a_whole():
    game = position("6C", "7C", "", "", moves="0 attack 6C, 1 cover 6C with 7C", teams=True)
    assert outcome(game) == ((), (1, 1, 1, 1), (0, 0, 0, 0))


def test_teams_do_nothing_at_an_odd_table():
    game = position("6C", "7D", "", "", "", moves="0 attack 6C, 1 take", teams=True)
    assert outcome(game) == ((1,), (4, 5, 1, 2, 3), (1, -4, 1, 1, 1))


def test_play_that_goes_in_circles_ties_everyone_who_is_still_in():
    game = position("6C 9C", "7D 10D", "8H JH", "")
    while game.result is None:
        game.play(game.legal_moves()[-1] if game.table else game.legal_moves()[0])
    assert game.bout == 50
    assert outcome(game) == ((), (2, 2, 2, 1), (0, 0, 0, 0))


def test_epaulettes_are_at_most_two_and_change_no_outcome():
    game = position("6C 6D 6H", "7D 8D 9D", moves="0 attack 6C 6D 6H, 1 take", lead="rank")
    assert game.result.epaulettes == 2
    assert game.result == Result(losers=(1,), out=(0,), places=(1, 2))


def test_epaulettes_count_where_the_last_attack_cannot_be_answered():
    assert position("2C", "7C", moves="0 attack 2C", preset="durok").result.epaulettes == 1
