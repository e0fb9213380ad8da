"""The network that guesses endgames, and the search that leans on it."""

from random import Random

import numba
import pytest

from durak import bots
from durak.bots.base import options_of
from durak.bots.choices import REWARD, SCORE, is_endgame
from durak.bots.compiled.layout import as_record
from durak.bots.network.endgame import MOST_ROWS, ROWS, describe_endgame, guess_winner, guessed_value, load_guesser
from durak.bots.outcomes import UNKNOWN, WON
from durak.bots.solving import solve_moves
from durak.game.cards import CARDS
from durak.game.internal import code_of
from tests.game.playing import position, random_game, random_play


def endgames(preset, cards, count):
    random = Random(preset)
    for _ in range(count):
        dealt = random.sample(CARDS[16:], cards)
        yield position(dealt[: cards // 2], dealt[cards // 2 :], preset=preset)


def outcomes(game, nodes, **options):
    return solve_moves(game._state, 0, options_of(game.view(0)), nodes, **options)


def guessed(game):
    guess_winner(game._state, guesser := load_guesser().copy())
    return guesser


@pytest.mark.parametrize("preset", ["classic", "modern"])
def test_it_mostly_names_the_solvers_winner_and_a_short_search_mends_most_of_the_rest(preset):
    wrong_alone = wrong_with_search = wins = 0
    for game in endgames(preset, 8, 300):
        wins += (won := WON in outcomes(game, 10**6).values())
        wrong_alone += won != (guessed(game).logits[0] > 0)
        wrong_with_search += won != (WON in outcomes(game, 10**4, margin=3.5).values())
    assert 100 < wins < 200
    assert wrong_with_search < wrong_alone / 2 < 15


def test_master_wins_endgames_that_are_too_long_for_it_to_prove():
    effort, kept = 0.005, []
    for game in endgames("classic", 12, 60):
        hurried = outcomes(game, 5000).values()
        if WON not in hurried and UNKNOWN in hurried and WON in outcomes(game, 300_000).values():
            move = code_of(bots.create("master", seed=1, effort=effort).choose(game.view(0)))
            kept.append(solve_moves(game._state, 0, [move], 10**7)[move] == WON)
    assert len(kept) >= 5 and sum(kept) >= 0.8 * len(kept)


def test_compiled_it_guesses_the_same_under_any_rules():
    compiled, fast, checked = numba.njit(lambda state, guesser: guess_winner(state, guesser)), load_guesser().copy(), 0
    for seed in range(25):
        for game in random_play(random_game(seed), seed):
            if game.result is None and not game.table and is_endgame(game._state) and checked < 4 * seed:
                compiled(as_record(game._state), fast)
                assert fast.logits == pytest.approx(guessed(game).logits, abs=1e-3)
                checked += 1
    assert checked > 50


def test_the_largest_hands_fit_its_buffer_and_its_matrix():
    for share in (1, 26, 51):
        game = position(CARDS[:share], CARDS[share:], preset="durok", trump="H", transfer=True, spades_apart=True)
        describe_endgame(game._state, guesser := load_guesser().copy())
        assert guesser.count <= MOST_ROWS and 0 <= guesser.picked.min() <= guesser.picked.max() < ROWS


def test_a_guess_shares_one_win_between_the_two_and_leaves_those_who_are_out_their_places():
    game = position("AS KS 6C", "7D 8H 9C 10D", "")
    guesser = guessed(game)
    scores, rewards = ([guessed_value(game._state, guesser, seat, aim) for seat in range(3)] for aim in (SCORE, REWARD))
    assert scores[0] > 0.9 and scores[0] + scores[1] == pytest.approx(1) and scores[2] == pytest.approx(1)
    assert rewards == pytest.approx([0.75 * scores[0], 0.75 * scores[1], 1])
