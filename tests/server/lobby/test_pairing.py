import random

import pytest

from durak.server.lobby.pairing import Seeker, pair

PATIENCE = 10


def tables(*seekers, seats=2, now=0):
    return ["".join(sorted(seeker.player for seeker in table)) for table in pair(seekers, seats, now, PATIENCE)]


def test_the_closest_rating_is_preferred():
    assert tables(Seeker("a", 1000, 0), Seeker("b", 1400, 1), Seeker("c", 1100, 2), now=60) == ["ac"]


@pytest.mark.parametrize(("gap", "too_soon", "long_enough"), [(100, 1, 2), (400, 7, 8), (2000, 9.9, 10)])
def test_a_wider_gap_takes_a_longer_wait(gap, too_soon, long_enough):
    seekers = Seeker("a", 1000, 0), Seeker("b", 1000 + gap, 0)
    assert tables(*seekers, now=too_soon) == []
    assert tables(*seekers, now=long_enough) == ["ab"]


def test_the_last_opponent_is_taken_only_for_want_of_another():
    a, b = Seeker("a", 1000, 0), Seeker("b", 1000, 1, last_opponents={"a"})
    assert tables(a, b, now=5) == []
    assert tables(a, b, now=10) == ["ab"]
    assert tables(a, b, Seeker("c", 1900, 9), now=10) == ["ac"]


def test_somebody_put_back_at_the_front_goes_before_a_longer_wait():
    seekers = Seeker("a", 1000, 0), Seeker("b", 1000, 1), Seeker("c", 1000, 2, front=True)
    assert tables(*seekers, now=2) == ["ac"]


def test_a_block_holds_up_nobody_else():
    a = Seeker("a", 1000, 0, blocked={"b", "c"})
    assert tables(a, Seeker("b", 1000, 1), Seeker("c", 1000, 2), now=60) == ["bc"]


def test_the_strongest_of_four_is_the_partner_of_the_weakest():
    seekers = [Seeker(str(rating), rating, 0) for rating in (1200, 900, 1000, 1500)]
    (table,) = pair(seekers, 4, 60, PATIENCE)
    assert {seeker.rating for seeker in table[::2]} == {900, 1500}


@pytest.mark.parametrize("seats", [2, 4])
def test_tables_are_full_and_hold_nobody_twice_or_with_somebody_blocked(seats):
    rng = random.Random(seats)
    for _ in range(300):
        names = [str(number) for number in range(rng.randrange(14))]
        blocking = rng.random() < 0.5
        seekers = [
            Seeker(
                name,
                rng.randrange(600, 1800),
                rng.uniform(0, 20),
                last_opponents=set(rng.sample(names, 1)),
                blocked=set(rng.sample(names, 1)) if blocking else set(),
            )
            for name in names
        ]
        found = pair(seekers, seats, 30, PATIENCE)
        seated = [seeker.player for table in found for seeker in table]
        assert len(set(seated)) == seats * len(found)
        assert not any(a.player in b.blocked for table in found for a in table for b in table if a is not b)
        assert blocking or len(names) - len(seated) < seats
