from random import Random

from durak import Game, bots
from durak.bots.base import options_of
from durak.bots.late import late_move
from durak.bots.outcomes import LOST
from durak.bots.plain.levels import Hinter
from durak.bots.solving import solve_moves
from durak.game.cards import CARDS
from tests.game.playing import position


def choice(game, seat=None):
    return str(bots.create("master", seed=1, effort=0.1).choose(game.view(game.turn if seat is None else seat)))


def test_it_joins_a_free_attack_before_the_defender_can_stop_it_by_taking():
    game = position("6C 6D", "7H 8H 9H", preset="durok", moves="0 attack 6C")
    assert choice(game, 0) == "attack 6D"


def test_it_waits_rather_than_throw_in_its_best_trump():
    talon = "2C 3C 4C 5C 7D 8D 9D 10D JD QD 2H 3H 4H 5H 2S"
    game = position("AC AS 3D 4D 6H", "7C 8C 9H 10H 3S", talon=talon, preset="durok", moves="0 attack AC")
    assert choice(game, 0) == "None"


def test_in_lost_endgames_it_draws_more_mistakes_than_greedy_does():
    random, escapes = Random(1), {"master": 0, "greedy": 0}
    for seed in range(200):
        cards = random.sample(CARDS[16:], 10)
        start = position(cards[:5], cards[5:])
        if set(solve_moves(start._state, 0, options_of(start.view(0)), 10**7).values()) == {LOST}:
            for name in escapes:
                game, players = start.copy(), [bots.create(each, seed=seed, effort=0.02) for each in (name, "casual")]
                while game.result is None:
                    game.play(players[game.turn].choose(game.view(game.turn)))
                escapes[name] += game.result.losers != (0,)
    assert escapes["master"] > escapes["greedy"]


def test_it_beats_greedy():
    bot, greedy, wins = bots.create("master", seed=1, effort=0.01), bots.create("greedy"), 0
    for number in range(40):
        game, seat = Game(seed=number // 2), number % 2
        while game.result is None:
            game.play((bot if game.turn == seat else greedy).choose(game.view(game.turn)))
        wins += game.result.losers == (1 - seat,)
    assert wins >= 27


def test_when_it_is_late_it_gives_its_best_so_far_and_stops_or_else_the_networks_choice():
    views = [(game := Game("durok", 2, seed=seed)).view(game.turn) for seed in range(12)]
    network = [Hinter().choose(view) for view in views]
    assert [late_move(view, bots.create("master")) for view in views] == list(map(late_move, views)) == network
    assert network != [bots.create("greedy").choose(view) for view in views]

    bot = bots.create("master", seed=1, effort=0.05)
    searched = [(bot.choose(view), late_move(view, bot)) for view in views]
    assert [move for move, _ in searched] == [move for _, move in searched] != network

    endless = bots.create("master", seed=1, effort=1e9)
    late_move(views[0], endless)
    assert endless.choose(views[0]) in views[0].legal_moves
    assert late_move(views[1], endless) == network[1]
