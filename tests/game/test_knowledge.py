from dataclasses import asdict

from durak import Move
from durak.game import knowledge
from tests.game.playing import random_game, random_play, seats


def pairs(table):
    return [(str(attack), cover and str(cover)) for attack, cover in table]


def test_the_facts_as_text_are_those_of_the_game_and_its_views_under_any_rules():
    for seed in range(25):
        for game in random_play(random_game(seed), seed):
            board, public = asdict(knowledge.board(game)), game.view(None)
            assert board.pop("table") == pairs(game.table) == pairs(public.table)
            assert board.pop("trump_card") == str(game.trump_card) == str(public.trump_card)
            assert board.pop("discard_size") == len(public.discards)
            assert board.pop("hand_sizes") == list(map(len, game.hands))
            assert board == {name: getattr(public, name) for name in board}
            for view in map(game.view, seats(game)):
                refusals = {str(card): code for card, code in view.refusals().items()}
                expected = tuple(map(str, view.hand)), list(map(str, view.legal_moves)), refusals
                assert knowledge.hand(game, view.seat) == expected
        assert [(seat, Move.parse(text)) for seat, text in knowledge.history(game)] == list(game.history)
        assert knowledge.history(game, 3) == knowledge.history(game)[3:]
