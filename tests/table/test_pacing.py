"""When bots and automatic passes move."""

import math

import pytest


def next_move(person):
    """How long it takes, and what it is."""
    person.tables.advance(wait := person.tables.next_wait())
    move = person.game["last_moves"][-1]
    return round(wait, 3), f"{move['seat']} {move['move']}"


def test_a_bot_takes_as_long_with_nothing_to_think_about_as_with_a_choice(paced):
    helpless = paced.practice(["6C 9S", "7D 8D KS"])
    helpless.move("attack 6C")
    assert next_move(helpless) == (1.0, "1 take")
    spoilt = paced.practice(["6C 9S", "7C 8C KH"])
    spoilt.move("attack 6C")
    assert next_move(spoilt) == (1.0, "1 cover 6C with 7C")


@pytest.mark.parametrize(("last_hand", "move"), [("JS QS", "4 pass"), ("6S QS", "4 attack 6S")])
def test_throwers_think_at_once_so_a_large_table_does_not_drag(paced, last_hand, move):
    me = paced.practice(["6C 9S", "7C 8C", "AS AD", "KS KD", last_hand])
    me.move("attack 6C")
    next_move(me)
    me.move("pass")
    assert [next_move(me) for _ in range(3)] == [(1.0, "2 pass"), (0.15, "3 pass"), (0.15, move)]


def test_the_last_cover_stays_in_view_before_a_bot_leads(paced):
    me = paced.practice(["6C 9S", "7C 8C"])
    me.move("attack 6C")
    next_move(me)
    me.move("pass")
    assert next_move(me) == (2.0, "1 attack 8C")


def test_with_free_throw_ins_bots_join_out_of_turn_and_a_defending_bot_leaves_people_time(paced):
    me = paced.practice(["6C 6D 9S", "7C 8S 8D", "6S AD"], preset="transfer")
    me.move("attack 6C")
    assert next_move(me) == (1.0, "2 attack 6S")
    wait, move = next_move(me)
    assert wait == 2.5 and move.startswith("1 cover")


def test_automatic_pass_passes_only_with_nothing_to_add(paced):
    me = paced.practice(["6C 6D 9S", "7C 8D KS"], auto_pass=True)
    me.move("attack 6C")
    next_move(me)
    assert paced.next_wait() == math.inf
    me.move("attack 6D")
    next_move(me)
    assert next_move(me) == (0.6, "0 pass")
    assert me.game["last_moves"][-1]["by"] == "player"


def test_done_passes_until_the_bout_ends(paced):
    me = paced.practice(["6C 6D 9S", "7C 8D KS", "7S AD"])
    me.move("attack 6C")
    assert me.do("done", **me.here())["game"]["done"]
    moves = [next_move(me)[1] for _ in range(6)]
    assert moves == ["1 cover 6C with 7C", "0 pass", "2 attack 7S", "1 cover 7S with KS", "0 pass", "2 pass"]
    assert not me.game["done"]


def test_among_people_automatic_passes_wait_random_times_that_overlap(paced):
    drawn = []
    for salt in range(50):
        attacker, defender, third = paced.among_people(["6C 9S", "7C 8C", "AS AD"], preset="transfer")
        attacker.model.deal.salt = str(salt)
        for thrower in (attacker, third):
            thrower.do("auto_pass", on=True)
        attacker.move("attack 6C")
        defender.move("cover 6C with 7C")
        first, second = next_move(attacker)[0], next_move(attacker)[0]
        drawn += [first, first + second]
        del paced.runners[attacker.code]
    assert len(set(drawn)) > 90 and 0.8 <= min(drawn) < 1 and 2.2 < max(drawn) <= 2.55
