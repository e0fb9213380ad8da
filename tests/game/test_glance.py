from dataclasses import asdict
from random import Random

from durak import Game, Rules
from durak.game import OPTIONS, glance


def pairs(table):
    return [(str(attack), cover and str(cover)) for attack, cover in table]


def test_a_glance_says_just_what_the_view_says_under_any_rules():
    for seed in range(40):
        chance = Random(seed)
        rules = Rules.preset("classic", **{option: chance.choice(choices) for option, choices in OPTIONS.items()})
        game = Game(rules, chance.randint(2, 4), seed=seed)
        while game.result is None:
            seat = chance.choice([seat for seat in range(len(game.hands)) if game.legal_moves(seat)])
            game.play(glance.read_move(str(chance.choice(game.legal_moves(seat)))).move, seat)
            board, public, last = asdict(glance.board(game)), game.view(None), game.last_bout
            assert board.pop("table") == pairs(public.table)
            assert board.pop("discard_size") == len(public.discards)
            assert tuple(board.pop("hand_sizes")) == public.hand_sizes
            assert board == {name: getattr(public, name) for name in board}
            assert glance.last_bout(game) == (last and (pairs(last.table), last.attacker, last.defender, last.taken))
            for view in map(game.view, range(len(game.hands))):
                refusals = {str(card): code for card, code in view.refusals().items()}
                expected = tuple(map(str, view.hand)), list(map(str, view.legal_moves)), refusals
                assert glance.holding(game, view.seat) == expected
        assert glance.history(game) == [(seat, str(move)) for seat, move in game.history]
