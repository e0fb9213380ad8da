import pickle
import random

import pytest

from durak import Game
from tests.game.playing import everything_about, position, random_game, random_play, seats


@pytest.mark.parametrize("seed", range(40))
def test_undo_gives_back_every_earlier_position(seed):
    game, chance, earlier = random_game(seed), random.Random(seed), []
    for _ in range(200):
        if earlier and (game.result or chance.random() < 0.25):
            last, twin = game.history[-1], game.copy()
            assert game.undo() == last
            assert (everything_about(game), game.key()) == earlier.pop()
            assert twin.history[-1] == last
        else:
            earlier.append((everything_about(game), game.key()))
            seat = chance.choice([seat for seat in seats(game) if game.legal_moves(seat)])
            game.play(chance.choice(game.legal_moves(seat)), seat)


def test_a_whole_game_can_be_taken_back_also_after_pickling():
    *_, game = random_play(Game("transfer", 3, seed=1))
    game.undo()
    game = pickle.loads(pickle.dumps(game))
    assert game.result is None
    while game.history:
        game.undo()
    assert everything_about(game) == everything_about(Game("transfer", 3, seed=1))
    with pytest.raises(ValueError, match="no move to take back"):
        game.undo()


def test_two_orders_of_moves_reach_one_key():
    def after(moves):
        return position("6C 6D 9H", "7C 7D JD", talon="AC AS", moves=moves).key()

    clubs, diamonds = "0 attack 6C, 1 cover 6C with 7C", "0 attack 6D, 1 cover 6D with 7D"
    assert {after(f"{clubs}, {diamonds}")} == {after(f"{diamonds}, {clubs}")} != {after(clubs)}


def test_a_position_has_the_same_key_played_or_set_up():
    played = position("6C 9H", "7D JD", moves="0 attack 6C, 1 take, 0 pass")
    assert played.key() == position("9H", "6C 7D JD").key()
    others = [{"attacker": 1}, {"trump": "H"}, {"transfer": True}, {"talon": "AS"}]
    assert len({played.key(), *(position("9H", "6C 7D JD", **changes).key() for changes in others)}) == 5


@pytest.mark.parametrize("seed", range(40))
def test_games_with_one_key_have_the_same_moves_to_the_same_keys(seed):
    futures = {}
    for start in random_play(random_game(seed), seed):
        if len(start.history) % 25 == 0 and len(start.history) < 200:
            explore(start.copy(), 3, futures)


def explore(game, depth, futures):
    future = {}
    for seat in seats(game):
        for move in game.legal_moves(seat)[-4:]:
            game.play(move, seat)
            future[seat, move] = game.key()
            if depth > 1:
                explore(game, depth - 1, futures)
            game.undo()
    assert futures.setdefault(game.key(), future) == future
