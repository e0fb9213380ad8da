from collections import Counter
from itertools import combinations
from random import Random

import pytest

from durak.server.tournaments.scoring import Finish, Table
from durak.server.tournaments.seating import History, seat_round


def evening(count, size, rounds, teams=False, seed=0):
    """Yields what had happened before each round, and its tables. The results are random."""
    rng, played = Random(seed), []
    for number in range(1, rounds + 1):
        tables = seat_round(range(count), size, teams, played, rng)
        yield History(played), tables
        for seats in tables:
            places = rng.sample([1, 2], 2) * (len(seats) // 2) if teams else rng.sample(range(len(seats)), len(seats))
            played.append(Table(number, seats, teams, list(map(Finish, places))))


def people(seats):
    return [entrant for entrant in seats if entrant is not None]


def repeats(history, tables):
    return sum(other in history.meetings[one] for seats in tables for one, other in combinations(people(seats), 2))


@pytest.mark.parametrize(("size", "teams"), [(2, False), (3, False), (4, False), (10, False), (4, True), (6, True)])
def test_everybody_is_seated_once_at_tables_that_differ_by_at_most_one(size, teams):
    for count in [*range(2, 24), 255]:
        for _, tables in evening(count, size, 3, teams):
            assert sorted(entrant for seats in tables for entrant in people(seats)) == list(range(count))
            sizes, bots = list(map(len, tables)), sum(seats.count(None) for seats in tables)
            assert max(sizes) <= size and max(sizes) - min(sizes) <= 1 and len(tables) == -(-count // size)
            assert sum(None in seats for seats in tables) <= 1
            if teams:
                assert min(sizes) >= 4 and all(each % 2 == 0 for each in sizes)
            else:
                assert min(sizes) >= 2 and bots == (count % 2 if size == 2 else 0)


def test_the_first_round_is_drawn_by_lot():
    for size in (2, 3):
        draws = [next(evening(6, size, 1, seed=seed))[1] for seed in range(200)]
        together = Counter(pair for tables in draws for seats in tables for pair in combinations(sorted(seats), 2))
        assert len(together) == 15 and max(together.values()) < 2 * min(together.values())


@pytest.mark.parametrize(("count", "rounds"), [(4, 3), (12, 6), (41, 12), (128, 7)])
def test_duels_are_not_repeated(count, rounds):
    assert not any(repeats(history, tables) for history, tables in evening(count, 2, rounds))


def test_larger_tables_repeat_no_more_than_they_must():
    assert [repeats(*each) for each in evening(16, 4, 2)] == [0, 0]
    assert [repeats(*each) for each in evening(12, 4, 2)] == [0, 3]  # four people from three tables
    assert sum(repeats(*each) for each in evening(256, 4, 4)) == 0


@pytest.mark.parametrize("size", [2, 4])
def test_later_rounds_put_similar_scores_together(size):
    *_, (history, tables) = evening(64, size, 4)
    by_lot = seat_round(range(64), size, False, [], Random(1))

    def spread(seating):
        return sum(max(points := [history.points[each] for each in seats]) - min(points) for seats in seating)

    assert spread(tables) < spread(by_lot) / 3


@pytest.mark.parametrize(("count", "size", "teams"), [(3, 2, False), (7, 2, False), (45, 2, False), (10, 4, True)])
def test_nobody_has_bots_twice_while_somebody_has_had_none(count, size, teams):
    games = Counter()
    for _, tables in evening(count, size, min(20, 2 * count), teams):
        games.update(entrant for seats in tables if None in seats for entrant in people(seats))
        assert max(games.values()) - min(games[entrant] for entrant in range(count)) <= 1


def test_partners_change_and_people_among_bots_are_on_both_sides():
    partners = [seats[seats.index(0) - 2] for _, (seats,) in evening(4, 4, 3, teams=True)]
    assert sorted(partners) == [1, 2, 3]
    for _, (_, with_bots) in evening(6, 4, 3, teams=True):
        assert people(with_bots[::2]) and people(with_bots[1::2])
