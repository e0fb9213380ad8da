from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from durak import Rules, arena, bots, records
from durak.bots.cheating import notice
from durak.bots.history import reconstruct_history
from durak.game.cards import CARDS
from tests.bots.deals import sampled_deals
from tests.bots.test_beliefs import assert_fits
from tests.game.playing import position, random_game, random_play, seats


def after_cover(cover, seed):
    """The attacker's view, with other cards in their hand for each seed."""
    others = Random(seed).sample([str(card) for card in CARDS[16:] if str(card) not in ("9S", "AD", cover)], 5)
    return position(
        ["9S", *others], [cover, "AD"], trump="H", cheating=True, moves=f"0 attack 9S, 1 cover 9S with {cover}"
    ).view(0)


def share_noticed(level, cover):
    return sum(notice(level, after_cover(cover, seed)) is not None for seed in range(200)) / 200


def test_a_novice_misses_most_a_master_nearly_none_and_a_subtle_card_is_missed_more():
    glaring, subtle = ([share_noticed(level, cover) for level in bots.LEVELS] for cover in ("6D", "10C"))
    assert (glaring, subtle) == (sorted(glaring), sorted(subtle))
    assert subtle[0] < glaring[0] < 0.5
    assert subtle[-1] > 0.9
    assert share_noticed("master", "10S") == 0


def test_a_card_is_noticed_or_missed_once_and_for_all_after_a_human_delay():
    answers = set()
    for seed in range(40):
        view = after_cover("6D", seed)
        game, noticed = view.sample(seed), notice("casual", view)
        game.play(game.cheating_moves(0)[0])
        assert notice("casual", game.view(0)) == noticed
        assert (bots.create("casual", seed=seed).choose(view).kind == "catch") == bool(noticed)
        assert noticed is None or (str(noticed.move), noticed.laid_at, 0.8 < noticed.seconds < 3) == (
            "catch 6D",
            1,
            True,
        )
        answers.add(bool(noticed))
    assert answers == {True, False}


def test_a_master_calls_only_false_cards_and_its_search_fits_the_view_under_any_rules():
    seen = Counter()
    for seed in range(25):
        random = Random(seed)
        for game in random_play(random_game(seed, cheating=True), seed):
            if game.result or len(game.history) > 80:
                break
            view = game.view(seat := random.choice(seats(game)))
            false = {false.move.cards[0] for false in game.false_moves if false.fate == "open"}
            noticed = notice("master", view)
            assert noticed is None or noticed.move.target in false
            seen[bool(noticed)] += bool(false & {move.target for move in view.cheating_moves if move.kind == "catch"})
            if game.caught and len(view.legal_moves) > 1 and random.random() < 0.2:
                now = reconstruct_history(view, 48).now
                for hands, talon in [(now.hands, now.talon[now.talon_size]), *sampled_deals(game, seat, 5)]:
                    assert_fits(hands, talon, game, seat)
                seen["searches"] += 1
    assert seen[True] > 20 * seen[False]
    assert seen["searches"] > 20


@pytest.mark.parametrize("name", bots.NAMES)
def test_the_levels_cheat_and_catch_and_the_baselines_do_neither(name, tmp_path):
    rules = Rules.preset("modern", cheating=True, deck=24)
    arena.run([f"{name}@0.003", "novice"], rules, 3, games=21, seed=1, save=tmp_path / "games.jsonl")
    cheats = catches = 0
    for record in records.load_all(tmp_path / "games.jsonl"):
        game, seat = record.game(), record.players.index(f"{name}@0.003")
        cheats += sum(false.seat == seat for false in game.false_moves)
        catches += sum(catch.seat == seat for catch in game.catches)
        assert all(catch.right for catch in game.catches)
    assert bool(cheats) == bool(catches) == (name in bots.LEVELS)
    assert cheats < 3 * 21


def test_a_level_cheats_only_with_a_card_that_could_be_overlooked_and_never_without_cheating_moves():
    view = position("9S AD", "6D 10C", trump="H", cheating=True, moves="0 attack 9S").view(1)
    honest = replace(view, cheating_moves=())
    assert {str(bots.create("novice", seed=seed).choose(view)) for seed in range(30)} == {"take", "cover 9S with 10C"}
    assert {str(bots.create("novice", seed=seed).choose(honest)) for seed in range(30)} == {"take"}
