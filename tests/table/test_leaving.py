"""The one outcome of a game that somebody leaves, idles through or drops out of."""

import pytest

from tests.table.tables import RATED, chips, play_on, takes_all


def test_a_dropped_opponent_can_be_claimed_against_only_while_a_bot_stands_in(tables):
    staying, gone = tables.table(2)
    assert staying.refusal("claim") == "nothing_to_claim"
    gone.is_stood_in_for()
    assert staying.game["can_claim"]
    gone = tables.join(gone.code, gone.guest)
    assert staying.refusal("claim") == "nothing_to_claim"
    gone.is_stood_in_for()
    result = staying.do("claim")["game"]["result"]
    assert (result["losers"], result["left"], result["ending"]) == ([1], [1], "claimed")


def test_a_bot_holds_a_leavers_chips_until_they_sit_down_again(tables):
    host, friend = tables.table(2, stake=True)
    friend.do("leave")
    assert friend.room["can_sit"] and chips(friend) == [1, -1]
    assert friend.do("sit")["room"]["seat"] == 1
    assert host.do("rematch")["game"]["dealer"] == 1
    friend.do("leave")
    host.do("rematch")
    assert host.room["seats"][1]["bot"] and chips(host) == [2, -2]
    play_on([host])
    held = chips(host)
    friend.do("sit")
    assert chips(friend) == held and friend.game["hand"] == []
    friend.do("leave")
    host.do("reopen")
    assert [line["chips"] for line in host.room["former"]] == held[1:]


def verdict(person):
    return {key: person.game["result"][key] for key in ("losers", "left", "places")}


def lost_by(seat):
    return {"losers": [seat], "left": [seat], "places": [1 + (number == seat) for number in range(2)]}


@pytest.mark.parametrize("command", ["resign", "leave"])
@pytest.mark.parametrize("other", ["let one turn time out", "has a stand-in", "let a bot play for long"])
def test_in_a_duel_whoever_gives_up_loses_and_the_other_wins(tables, command, other):
    anna, clara = tables.leader_and_defender(turn_seconds=20)
    if other == "let one turn time out":
        tables.advance(20)
    else:
        anna.is_stood_in_for()
    if other == "let a bot play for long":
        play_on([clara], choose=takes_all, until=lambda game: anna.game["standing"]["idle"])
        anna = tables.join(anna.code, anna.guest)
    seat = clara.seat
    clara.do(command)
    assert verdict(anna) == lost_by(seat)
    assert anna.model.deal.outcome.seats[anna.seat].idle == (other == "let a bot play for long")


def test_of_two_who_walk_away_from_a_duel_the_first_loses(tables):
    for first in (0, 1):
        guests = [tables.guest(), tables.guest()]
        code = tables.hostless("paired", guests)
        people = [tables.join(code, guest) for guest in guests]
        people[first].goes_away()
        tables.advance(1)
        people[1 - first].goes_away()
        tables.advance(600)
        assert verdict(people[0]) == lost_by(first)


def test_missing_most_of_a_handful_of_decisions_makes_nobody_a_leaver(tables):
    idle, *others = tables.among_people(["6C 6D", "7S 8S 9S", "10S JS QS"], turn_seconds=20)
    tables.advance(20)
    assert idle.game["standing"].items() >= {"decisions": 1, "missed": 1, "idle": False}.items()
    others[0].move("take")
    idle.move("attack 6D")
    play_on([idle, *others], choose=takes_all)
    assert idle.game["result"]["left"] == []


def test_leaving_a_duel_with_ones_last_card_on_the_table_loses_nothing(tables):
    out, defender = tables.among_people(["6C", "7S 8S"])
    out.move("attack 6C")
    out.do("leave")
    defender.move("take")
    assert verdict(defender) == {"losers": [1], "left": [], "places": [1, 2]}


@pytest.mark.parametrize(("fields", "ends"), [(RATED, True), (RATED | {"private": True}, False)])
def test_a_game_that_strangers_have_all_left_ends_and_one_among_friends_waits(tables, fields, ends):
    people = tables.table(2, **fields)
    for person in people:
        person.goes_away()
    assert not people[0].model.has_expired(tables.now + 15 * 60)
    assert people[0].model.has_expired(tables.now + 3600) == ends
