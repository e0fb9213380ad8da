"""What the rulebook's cases leave open: all that is built on a game has to work through false cards and catches."""

import pickle
from random import Random

import pytest

from durak import Card, IllegalMove, Move, View, records
from durak.game import Catch, FalseMove
from durak.game.determinize import determinize
from tests.game.playing import everything_about, play, position, random_game, random_play, seats, text
from tests.game.test_properties import answer_to, on_table, tempting_moves, with_other_hidden_cards

HANDS = "AC 6D 8D JS", "6C 9D KS QH"
FALSE_COVER = "0 attack AC, 1 cover AC with 6C"


def cheating(moves, *hands, **options):
    return position(*hands or HANDS, trump="H", cheating=True, moves=moves, **options)


def positions(games, share):
    for seed in range(games):
        random = Random(seed)
        for game in random_play(random_game(seed, cheating=True), seed):
            if len(game.history) > 150:
                break
            just_caught = game.catches and game.catches[-1].at == len(game.history) - 1
            if random.random() < (10 * share if just_caught or game.last_look else share):
                yield game, random


def test_a_game_tells_who_got_away_with_what():
    game = cheating(FALSE_COVER + ", 0 attack JS")
    assert [false.fate for false in game.false_moves] == ["open", "open"]
    play(game, "0 catch 6C, 1 take, 0 attack 8D, 0 pass, 1 pass")
    assert game.catches == (Catch(at=3, seat=0, card=Card.parse("6C"), laid_by=1, laid_at=1, right=True),)
    assert game.false_moves == (
        FalseMove(1, 1, Move.parse("cover AC with 6C"), "caught"),
        FalseMove(2, 0, Move.parse("attack JS"), "returned"),
        FalseMove(5, 0, Move.parse("attack 8D"), "stood"),
    )
    assert [(str(attack), cover) for attack, cover in game.last_bout.table] == [("AC", None), ("8D", None)]


def test_everyone_knows_a_card_that_went_back():
    view = cheating(FALSE_COVER + ", 0 attack 6D, 0 catch 6C").view(None)
    assert (list(map(text, view.known)), view.table, view.caught) == (["6D", "6C"], ((Card.parse("AC"), None),), (1,))


def test_a_catch_takes_back_a_swap_and_leaves_earlier_copies_alone():
    game = cheating(FALSE_COVER + ", 0 swap 6H", "AC 6H", "6C 9D", talon="7S AH", swap_trump=True)
    earlier, before = game.copy(), everything_about(game)
    play(game, "0 catch 6C")
    assert (text(game.talon), text(game.hands[0]), str(game.trump_card)) == ("7S AH", "6H", "AH")
    assert everything_about(earlier) == before


def test_only_who_may_call_and_the_cards_differ_between_a_false_cover_and_a_true_one():
    true, false = (cheating(f"0 attack 6D, 1 cover 6D with {card}", "6D 8S", "9D 9C").view(0) for card in ("9D", "9C"))
    assert str(true.to_dict()).replace("9D", "9C") == str(false.to_dict())


def test_an_honest_player_is_refused_a_false_move_for_its_usual_reason_but_may_catch():
    game = cheating("0 attack AC")
    with pytest.raises(IllegalMove) as refusal:
        game.play("cover AC with 6C", honest=True)
    assert refusal.value.code == "cover-too-low"
    play(game, "1 cover AC with 6C").play("catch 6C", 0, honest=True)
    assert game.caught == (1,)


def test_a_typed_move_is_false_only_on_purpose():
    game = cheating("0 attack AC")
    for slip in "6C", "cover AC with 6C":
        with pytest.raises(IllegalMove, match="does not beat"):
            game.parse(slip)
    assert {str(game.parse(typed)) for typed in ("cheat 6C", "мухлюю 6к", "cheat cover AC with 6C")} == {
        "cover AC with 6C"
    }
    game.play("cover AC with 6C")
    assert {str(game.parse(typed)) for typed in ("catch 6C", "catch", "ловлю шестёрку треф")} == {"catch 6C"}


def test_a_position_from_a_real_table_may_hold_a_false_card():
    rules = cheating("").rules
    view = View.from_position(
        rules, hand="8D 9D", trump="H", hand_sizes=[2, 2], talon_size=0, attacker=0, table=[("AC", "6C")]
    )
    assert "catch 6C" in view.cheating_moves


def test_a_move_is_accepted_exactly_when_it_is_listed():
    for game, random in positions(25, 0.02):
        assert sorted(
            card for cards in (*game.hands, game.talon, on_table(game), game.view(None).discards) for card in cards
        ) == sorted(game.deck)
        for seat in seats(game):
            listed = {*game.legal_moves(seat), *game.cheating_moves(seat)}
            for move in [
                *tempting_moves(game, seat, random),
                *(Move.parse(f"catch {card}") for card in on_table(game)),
            ]:
                assert (answer_to(game, move, seat) is None) == (move in listed), f"{seat} {move}\n{game}"
            may_catch = any(move.kind == "catch" for move in listed)
            assert may_catch == (seat in game.out_of_turn().catchers)


def test_views_samples_records_and_pickles_hold_through_catches():
    caught = 0
    for game, random in positions(30, 0.03):
        view = game.view(random.choice([None, *seats(game)]))
        sample = view.sample(1)
        assert sample.view(view.seat) == View.from_dict(view.to_dict()) == view
        assert with_other_hidden_cards(game, view.seat, random).view(view.seat) == view
        assert determinize(view).table == game._state.table
        assert set(view.refusals()) == set(view.hand) - {card for move in view.legal_moves for card in move.cards}
        assert everything_about(pickle.loads(pickle.dumps(game))) == everything_about(game)
        # A catch in a sample has to put back the sample's own cards, which opening its record checks.
        for _ in zip(range(8), random_play(sample), strict=False):
            pass
        assert everything_about(records.loads(records.dumps(sample)).game()) == everything_about(sample)
        caught += bool(game.caught)
    assert caught > 50


@pytest.mark.parametrize("seed", range(10))
def test_undo_goes_back_through_catches(seed):
    game, earlier = random_game(seed, cheating=True), []
    for _ in zip(range(80), random_play(game, seed), strict=False):
        earlier.append((everything_about(game), game.key(), game.false_moves))
    assert game.catches
    while earlier:
        assert (everything_about(game), game.key(), game.false_moves) == earlier.pop()
        if earlier:
            game.undo()


def test_a_wrong_call_changes_the_key():
    game = cheating("0 attack 6D, 1 cover 6D with 9D")
    assert play(game.copy(), "0 catch 9D").key() != game.key()
