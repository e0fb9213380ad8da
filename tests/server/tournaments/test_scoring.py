from fractions import Fraction

import pytest

from durak.server.tournaments.scoring import POINT, Finish, Table, duraks, standings, without

LEFT, NO_SHOW = Finish(1, left=True), Finish(1, no_show=True)  # the cards may well have put them first


def table(seats, finishes, round=1, teams=False):
    return Table(round, seats, teams, [Finish(each) if isinstance(each, int) else each for each in finishes])


def shares(finishes, teams=False):
    played = table(range(len(finishes)), finishes, teams=teams)
    return " ".join(str(Fraction(played.points(seat), POINT)) for seat in range(len(finishes)))


@pytest.mark.parametrize(
    ("finishes", "expected"),
    [
        ([1, 2], "1 0"),
        ([1, 1], "1/2 1/2"),
        ([2, 4, 1, 3], "2/3 0 1 1/3"),
        ([1, 2, 2], "1 1/4 1/4"),
        ([LEFT, 2], "0 1"),
        ([LEFT, NO_SHOW], "0 0"),
        ([NO_SHOW, 2, LEFT, 4], "0 1 0 2/3"),
    ],
)
def test_a_game_gives_the_share_of_opponents_finished_ahead_of(finishes, expected):
    assert shares(finishes) == expected


def test_partners_are_not_opponents():
    assert shares([1, 2, 1, 2], teams=True) == "1 0 1 0"
    assert shares([LEFT, 2, 1, 2], teams=True) == "0 1/2 1 1/2"


@pytest.mark.parametrize("size", range(2, 11))
def test_tables_of_any_size_are_worth_the_same_for_each_player(size):
    for places in (range(1, size + 1), [*range(1, size - 1), size - 1, size - 1]):
        played = table(range(size), places)
        assert 2 * sum(map(played.points, range(size))) == size * POINT


def test_ties_are_broken_by_the_mean_points_of_the_people_played_against():
    tables = [
        table([1, 2], [1, 2]),
        table([3, 4], [1, 2]),
        table([5, None], [1, 2]),
        table([1, 3], [1, 2], round=2),
        table([5, 4], [2, 1], round=2),
        table([2, None], [2, 1], round=2),
    ]
    scores = standings([1, 2, 3, 4, 5], tables)
    assert [(each.entrant, each.place, each.points / POINT, each.tiebreak / POINT) for each in scores] == [
        (1, 1, 2, 0.5),
        (3, 2, 1, 1.5),
        (4, 3, 1, 1),
        (5, 3, 1, 1),  # the bot counts for nothing in the mean
        (2, 5, 0, 2),
    ]


def test_a_round_that_an_opponent_missed_counts_as_a_draw():
    first = [table([1, 2], [1, 2]), table([3, 4], [1, 2])]
    second = [table([1, None], [1, 2], round=2), table([3, None], [1, 2], round=2)]
    for fate, tiebreak in [([], 0.5), ([NO_SHOW, 1], 0.5), ([2, 1], 0), ([1, 2], 1)]:
        scores = standings([1, 2, 3, 4], first + second + ([table([2, None], fate, round=2)] if fate else []))
        assert next(each.tiebreak for each in scores if each.entrant == 1) == tiebreak * POINT


def test_somebody_who_never_played_has_no_place_and_the_removed_lose_theirs():
    scores = standings([5, 1, 2, 3, 4], [table([1, 2, 3, 4], [1, 2, 3, NO_SHOW])])
    assert [each[:2] for each in scores] == [(1, 1), (2, 2), (3, 3), (5, None), (4, None)]
    assert [each[:2] for each in without(scores, {1})] == [(2, 1), (3, 2), (5, None), (4, None), (1, None)]


def test_a_game_in_progress_gives_nothing_yet():
    scores = standings([1, 2, 3], [Table(1, [2, 3], False, None)])
    assert [each[:3] for each in scores] == [(2, None, 0), (3, None, 0), (1, None, 0)]


def test_the_durak_is_the_last_of_those_who_played_every_round():
    tables = [table([1, 2, 3, 4], [1, 2, 3, NO_SHOW]), table([1, 2, 3, 4, 5], [1, 2, 3, 4, 5], round=2)]
    assert duraks(standings([1, 2, 3, 4, 5], tables), 2) == {3}


def test_leaving_does_not_save_anybody_from_being_the_durak():
    assert duraks(standings([1, 2, 3], [table([1, 2, 3], [2, 3, LEFT])]), 1) == {3}


def test_a_winner_is_never_the_durak():
    assert duraks(standings([1, 2, 3], [table([1, 2, 3], [1, NO_SHOW, NO_SHOW])]), 1) == set()
