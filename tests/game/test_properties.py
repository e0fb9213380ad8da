"""What holds in every position, under any options and at any table."""

from random import Random

import pytest

from durak import Game, IllegalMove, Move
from durak.game.core.legal import list_moves
from durak.game.determinize import determinize
from durak.game.referee import broken_rule
from tests.game.playing import everything_about, finished, random_game, random_play, seats, text


def positions(games, share=1.0):
    for seed in range(games):
        random = Random(seed)
        for game in random_play(random_game(seed), seed):
            if random.random() < share or game.result:
                yield game, random


def on_table(game):
    return [card for pair in game.table for card in pair if card]


def tempting_moves(game, seat, random):
    """Every legal move of a seat, and the illegal ones that come closest."""
    hand = game.hands[seat]
    cards = [*random.sample(hand, min(len(hand), 7)), random.choice(game.deck)]
    targets = [*on_table(game), random.choice(game.deck)]
    texts = ["take", "pass", *(f"{kind} {card}" for kind in ("attack", "transfer", "show", "swap") for card in cards)]
    texts += [f"cover {target} with {card}" for target in targets for card in cards]
    for size in range(2, min(len(hand), 6) + 1):
        start = random.randrange(len(hand) - size + 1)  # neighbours in a sorted hand tend to share ranks
        texts += [f"{kind} {text(hand[start : start + size])}" for kind in ("attack", "transfer")]
    return [*map(Move.parse, texts), *game.legal_moves(seat)[:30]]


def answer_to(game, move, seat):
    try:
        game.copy().play(move, seat)
    except IllegalMove as refusal:
        return refusal.code, str(refusal)
    return None


def with_other_hidden_cards(game, seat, random):
    """The same play from a deck in which all that `seat` has never seen lies elsewhere."""
    seen = {game.rewound().trump_card, *(card for _, move in game.history for card in move.cards)}
    seen.update(() if seat is None else game.hands[seat])
    hidden = [card for card in game.deck if card not in seen]
    random.shuffle(hidden)
    deck = [card if card in seen else hidden.pop() for card in game.deck]
    other = Game.from_deck(game.rules, len(game.hands), deck=deck, dealer=game.dealer, attacker=game.rewound().attacker)
    for mover, move in game.history:
        other.play(move, mover)
    return other


def test_cards_are_conserved():
    for game, _ in positions(80):
        places = [*game.hands, game.talon, on_table(game), game.view(None).discards]
        cards = [card for place in places for card in place]
        assert len(cards) == game.rules.deck
        assert set(cards) == set(game.deck)


def test_every_game_ends_and_the_turn_always_has_a_move():
    for seed in range(400):
        for count, game in enumerate(random_play(random_game(seed), seed)):
            assert count < 5000
            assert bool(game.legal_moves()) == (game.result is None) == (game.turn is not None)
        assert not any(game.legal_moves(seat) for seat in seats(game))


def test_a_move_is_accepted_exactly_when_it_is_listed_and_the_referee_agrees():
    for game, random in positions(80, share=0.04):
        for seat in seats(game):
            listed = game.legal_moves(seat)
            assert len(set(listed)) == len(listed)
            for move in tempting_moves(game, seat, random):
                assert (answer_to(game, move, seat) is None) == (move in listed), f"{seat} {move}\n{game}"
                assert (broken_rule(game._state, seat, move._code) is None) == (move in listed), f"{move}\n{game}"


def test_a_move_listed_for_one_seat_or_position_gains_nothing_in_another():
    for game, random in positions(40, share=0.3):
        if game.result is None:
            move = random.choice(game.legal_moves())
            for seat in seats(game):
                assert (answer_to(game, move, seat) is None) == (move in game.legal_moves(seat))
            later = game.copy()
            later.play(move)
            assert (answer_to(later, move, None) is None) == (move in later.legal_moves())


def test_the_short_cuts_list_what_the_rule_functions_do():
    for game, _ in positions(80):
        for seat in seats(game):
            codes = []
            list_moves(game._state, seat, codes)
            assert [move._code for move in game.legal_moves(seat)] == codes


def test_a_refusal_changes_nothing():
    for game, random in positions(40, share=0.04):
        before, untouched = everything_about(game), game.copy()
        for seat in seats(game):
            for move in tempting_moves(game, seat, random):
                if move not in untouched.legal_moves(seat):
                    with pytest.raises(IllegalMove):
                        game.play(move, seat)
        assert everything_about(game) == before
        assert everything_about(finished(game.copy())) == everything_about(finished(untouched))


def test_no_view_turn_or_refusal_depends_on_hidden_cards():
    differing = 0
    for game, random in positions(120, share=0.06):
        seat = random.choice([None, *seats(game)])
        other = with_other_hidden_cards(game, seat, random)
        differing += other.hands != game.hands
        assert other.turn == game.turn
        assert other.view(seat) == game.view(seat)
        assert hash(other.view(seat)) == hash(game.view(seat))
        assert (repr(other.view(seat)), str(other.view(seat))) == (repr(game.view(seat)), str(game.view(seat)))
        if seat is not None:
            for move in tempting_moves(game, seat, random):
                assert answer_to(other, move, seat) == answer_to(game, move, seat)
    assert differing > 300


def test_known_cards_are_those_that_everyone_saw_enter_a_hand_and_not_leave():
    for seed in range(60):
        seen = set()
        for game in random_play(random_game(seed), seed):
            seen.update([game.trump_card], game.history[-1].move.cards if game.history else ())
            assert game.view(None).known == tuple(tuple(card for card in hand if card in seen) for hand in game.hands)


def test_a_view_has_a_reason_for_exactly_the_cards_that_cannot_be_played():
    for game, _ in positions(80, share=0.2):
        for view in map(game.view, seats(game)):
            playable = {card for move in view.legal_moves for card in move.cards}
            assert set(view.refusals()) == set(view.hand) - playable


def test_a_state_imagined_from_a_view_has_the_same_view():
    for game, random in positions(80, share=0.2):
        if game.result is None:
            seat = random.choice([None, *seats(game)])
            other = game.copy()
            other._state = determinize(game.view(seat))
            assert other.view(seat) == game.view(seat)
            assert len({card for cards in (*other.hands, other.talon) for card in cards}) == sum(
                map(len, (*game.hands, game.talon))
            )


def test_a_history_replays_from_its_text():
    for seed in range(40):
        game = finished(random_game(seed), seed)
        again = game.rewound()
        for seat, move in game.history:
            again.play(str(move), seat)
        assert everything_about(again) == everything_about(game)


def test_a_result_agrees_with_the_hands():
    for seed in range(200):
        game = finished(random_game(seed), seed)
        result, holding = game.result, [seat for seat in seats(game) if game.hands[seat]]
        assert sorted([*result.out, *holding]) == list(seats(game))
        assert set(holding) <= set(result.losers) or not result.losers
        assert all(result.places[loser] == max(result.places) > 1 for loser in result.losers)
        assert min(result.places) == 1
        assert sum(result.chips) == 0


def test_whoever_has_a_move_out_of_turn_is_named_and_by_public_facts_alone():
    named = 0
    for game, random in positions(60, share=0.2):
        throwers = game.out_of_turn().throwers
        assert {seat for seat in seats(game) if game.legal_moves(seat)} <= {game.turn, *throwers}
        assert all(game.legal_moves(seat) or game.turn == game.defender for seat in throwers)
        assert list(throwers) == sorted(throwers, key=lambda seat: (seat - game.attacker) % len(game.hands))
        assert with_other_hidden_cards(game, None, random).out_of_turn() == game.out_of_turn()
        named += len(throwers)
    assert named > 100
