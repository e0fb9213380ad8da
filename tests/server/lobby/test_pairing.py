import random

import pytest

from durak.server.lobby.pairing import Seeker, Wish, may_fill_a_table, pair

PATIENCE = 10
ANY = Wish(any=True)


def tables(*seekers, now=0):
    return ["".join(sorted(seeker.player for seeker in match.seated)) for match in pair(seekers, now, PATIENCE)]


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


@pytest.mark.parametrize(("ratings", "team"), [((4, 1, 2, 9), {1, 9}), ((1, 2, 3, 4, 5, 6), {1, 4, 5})])
def test_teams_are_about_as_strong_as_each_other(ratings, team):
    (match,) = pair([Seeker(str(rating), rating, 0, Wish(len(ratings))) for rating in ratings], 60, PATIENCE)
    assert {seeker.rating for seeker in match.seated[::2]} == team


def test_those_who_take_any_game_fill_a_named_table_before_they_play_each_other():
    seekers = Seeker("a", 1000, 0, ANY), Seeker("b", 1000, 1, ANY), Seeker("c", 1000, 2, Wish(3, "durok"))
    (match,) = pair(seekers, 60, PATIENCE)
    assert (match.chooser.player, len(match.seated)) == ("c", 3)
    assert tables(*seekers[:2], Seeker("c", 1000, 2, Wish(4, "durok")), now=60) == ["ab"]


def test_somebody_who_takes_any_game_is_kept_for_whoever_has_no_other_partner():
    named = [Seeker(name, 1000, 0, Wish(2, game)) for name, game in zip("abc", "xyx", strict=True)]
    assert tables(*named, Seeker("d", 1000, 0, ANY), now=60) == ["ac", "bd"]


def test_tables_are_full_and_hold_nobody_twice_against_their_wish_or_with_somebody_blocked():
    rng, wishes = random.Random(1), [ANY, Wish(2, "x"), Wish(2, "y"), Wish(3, "x"), Wish(4, "x"), Wish(6, "y")]
    for _ in range(600):
        names = [str(number) for number in range(rng.randrange(20))]
        blocking = rng.random() < 0.5
        seekers = [
            Seeker(
                name,
                rng.randrange(600, 1800),
                rng.uniform(0, 20),
                rng.choice(wishes),
                last_opponents=set(rng.sample(names, 1)),
                blocked=set(rng.sample(names, 1)) if blocking else set(),
            )
            for name in names
        ]
        found = pair(seekers, 30, PATIENCE)
        seated = {seeker.player for match in found for seeker in match.seated}
        assert len(seated) == sum(match.chooser.wish.seats for match in found)
        for chooser, table in found:
            assert all(seeker.wish in (ANY, chooser.wish) for seeker in table)
            assert not any(a.player in b.blocked for a in table for b in table if a is not b)
        assert not found or may_fill_a_table(seeker.wish for seeker in seekers)
        assert blocking or not may_fill_a_table(seeker.wish for seeker in seekers if seeker.player not in seated)
